; Installs Metro for one user. package.sh gives VERSION, STAGE, KIBIBYTES and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
; Large enough to see that metro.com repeats metro.exe.
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!define CLASSES "Software\Classes"
!define FILE_TYPE "Metro.Game"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Metro"
!define UNINSTALLER "uninstall-metro.exe"

Name "Metro"
OutFile "${OUTPUT}"
BrandingText "Metro ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Metro"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include MUI2.nsh
!define MUI_ICON "metro.ico"
!define MUI_UNICON "metro.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "installer.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\metro.exe"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Metro"
!define MUI_LANGDLL_INFO "Language · Langue · Taal"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString TypeName ${LANG_ENGLISH} "Metro game"
LangString TypeName ${LANG_FRENCH} "Partie de Metro"
LangString TypeName ${LANG_DUTCH} "Metro-spel"
LangString StillOpen ${LANG_ENGLISH} "Metro is still open. Close it, and try again."
LangString StillOpen ${LANG_FRENCH} "Metro est encore ouvert. Fermez-le, puis réessayez."
LangString StillOpen ${LANG_DUTCH} "Metro is nog open. Sluit het en probeer het opnieuw."
LangString WhatStays ${LANG_ENGLISH} "Metro will be removed. Your games and settings stay on this computer."
LangString WhatStays ${LANG_FRENCH} "Metro va être désinstallé. Vos parties et vos réglages restent sur cet ordinateur."
LangString WhatStays ${LANG_DUTCH} "Metro wordt verwijderd. Je spellen en instellingen blijven op deze computer."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Metro"
VIAddVersionKey /LANG=0 "FileDescription" "Metro"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Metro contributors"

; A program that is running cannot be written, and half of an upgrade would not start.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort "$(StillOpen)"
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    !insertmacro RequireClosed "$INSTDIR\metro.exe"
    !insertmacro RequireClosed "$INSTDIR\metro.com"
    ; Only the earlier release knows which files were its own.
    ${If} ${FileExists} "$INSTDIR\${UNINSTALLER}"
        ExecWait '"$INSTDIR\${UNINSTALLER}" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}/Metro/*"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Metro.lnk" "$INSTDIR\metro.exe"

    WriteRegStr HKCU "${CLASSES}\.metro" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(TypeName)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\metro.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\metro.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Metro"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\metro.exe,0"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The Metro contributors"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "InstallerLanguage" "$LANGUAGE"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KIBIBYTES}
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed "$INSTDIR\metro.exe"
    !insertmacro RequireClosed "$INSTDIR\metro.com"
    !include "${STAGE}/remove.nsh"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir "$INSTDIR"

    ; The entries may by now be those of a copy in another folder.
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Metro.lnk"
        ReadRegStr $0 HKCU "${CLASSES}\.metro" ""
        ${If} $0 == "${FILE_TYPE}"
            DeleteRegValue HKCU "${CLASSES}\.metro" ""
            DeleteRegKey /ifempty HKCU "${CLASSES}\.metro"
        ${EndIf}
        DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
        DeleteRegKey HKCU "${ENTRY}"
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
