<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Spelbord</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nieuw spel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Op&amp;slaan</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Ops&amp;laan als…</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>Spel &amp;analyseren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Afdru&amp;kken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>A&amp;fsluiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>O&amp;pnieuw uitvoeren</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tip</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Spelers…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Spelregels</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Snel&amp;toetsen</translation>
    </message>
    <message>
        <source>&amp;About Metro</source>
        <translation>&amp;Over Metro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Recente spellen</translation>
    </message>
    <message>
        <source>About Metro</source>
        <translation>Over Metro</translation>
    </message>
    <message>
        <source>An unofficial edition of Dirk Henn’s board game, with its own artwork.</source>
        <translation>Een onofficiële uitgave van het bordspel van Dirk Henn, met eigen illustraties.</translation>
    </message>
    <message>
        <source>The program is free software under the MIT licence.</source>
        <translation>Dit programma is vrije software onder de MIT-licentie.</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>S&amp;tartscherm</translation>
    </message>
    <message>
        <source>&amp;Small Hint</source>
        <translation>&amp;Kleine tip</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Make a Backup</source>
        <translation>Back-up maken</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Back-up terugzetten</translation>
    </message>
    <message>
        <source>Resi&amp;gn the Duel…</source>
        <translation>Duel op&amp;geven…</translation>
    </message>
    <message>
        <source>S&amp;tandings of the Series</source>
        <translation>Stand van de &amp;wedstrijd</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>&amp;Instellingen</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Leren spelen</translation>
    </message>
    <message>
        <source>L&amp;egend</source>
        <translation>L&amp;egenda</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Dezelfde tegels opnieuw</translation>
    </message>
    <message>
        <source>No series is under way. You can begin one under Game → New Game.</source>
        <translation>Er is geen wedstrijd bezig. Je begint er een bij Spel → Nieuw spel.</translation>
    </message>
    <message>
        <source>Al&amp;bum</source>
        <translation>Al&amp;bum</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Volgend duel</translation>
    </message>
    <message>
        <source>This game has begun. People can come and go when it is over.</source>
        <translation>Deze ronde is al begonnen. Na afloop kun je de spelers wijzigen.</translation>
    </message>
    <message>
        <source>The next game is open in another window.</source>
        <translation>De volgende ronde staat open in een ander venster.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>De Aanleg</translation>
    </message>
</context>
<context>
    <name>AdviceText</name>
    <message>
        <source>Best move</source>
        <translation>Beste zet</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Goede zet</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Lay the tile on %1.</source>
        <translation>Leg de tegel op %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Draw a tile, and keep yours for later.</source>
        <translation>Trek een tegel en bewaar de jouwe voor later.</translation>
    </message>
    <message>
        <source>Is your tile of much use right now?</source>
        <translation>Heb je nu wel veel aan je tegel?</translation>
    </message>
    <message>
        <source>Look for the square where your tile does least harm.</source>
        <translation>Zoek het veld waar je tegel het minst kwaad kan.</translation>
    </message>
    <message>
        <source>Can you help the %1 line (%2)?</source>
        <translation>Kun je lijn %1 (%2) helpen?</translation>
    </message>
    <message>
        <source>Can you spoil the %1 line (%2)?</source>
        <translation>Kun je lijn %1 (%2) dwarszitten?</translation>
    </message>
    <message>
        <source>That move costs about %1.</source>
        <translation>Die zet kost ongeveer %1.</translation>
    </message>
    <message>
        <source>There was something much better to do.</source>
        <translation>Er was een veel betere zet.</translation>
    </message>
    <message>
        <source>Small slip</source>
        <translation>Foutje</translation>
    </message>
    <message>
        <source>Big mistake</source>
        <translation>Grote fout</translation>
    </message>
    <message>
        <source>A drawn tile may do more than the one in hand.</source>
        <translation>Een getrokken tegel kan beter zijn dan die in de hand.</translation>
    </message>
    <message>
        <source>%1 (missed: %2)</source>
        <translation>%1 (%2 gemist)</translation>
    </message>
    <message>
        <source>%1, your team</source>
        <translation>%1, jouw team</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Deze zet %1.</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station for %3</source>
        <translation>brengt lijn %1 (%2) naar het centraal station, voor %3</translation>
    </message>
    <message>
        <source>ends the %1 line (%2) with %3</source>
        <translation>maakt lijn %1 (%2) af met %3</translation>
    </message>
    <message>
        <source>cuts the %1 line (%2) short, with %3 instead of about %4</source>
        <translation>sluit lijn %1 (%2) af, met %3 in plaats van ongeveer %4</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Trekken</translation>
    </message>
    <message>
        <source>%1 (turned %2°)</source>
        <translation>%1 (%2° gedraaid)</translation>
    </message>
    <message>
        <source>No move gains much here, and this one gives little away.</source>
        <translation>Geen zet levert hier veel op, en deze geeft weinig weg.</translation>
    </message>
    <message>
        <source>The point is to save the tile in hand, which is worth more later than now.</source>
        <translation>Het gaat erom de tegel in de hand te bewaren: die is later meer waard dan nu.</translation>
    </message>
    <message>
        <source>yours</source>
        <extracomment>Whose a line is, as in &quot;the Pigalle line (yours)&quot;.</extracomment>
        <translation>van jou</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station too soon, with %3 instead of about %4</source>
        <translation>brengt lijn %1 (%2) te vroeg naar het centraal station, met %3 in plaats van ongeveer %4</translation>
    </message>
    <message>
        <source>%1 may answer with a tile on %2 that %3.</source>
        <translation>%1 kan antwoorden op %2, en die zet %3.</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>Er was geen andere zet.</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>%1 was beter.</translation>
    </message>
    <message>
        <source>The tile on %1 %2.</source>
        <translation>De tegel op %1 %2.</translation>
    </message>
    <message>
        <source>No one line shows why: the gain comes in later turns.</source>
        <translation>Dat ligt niet aan één lijn: de winst komt in latere beurten.</translation>
    </message>
    <message>
        <source>lengthens the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>verlengt lijn %1 (%2), die nu zal eindigen op ongeveer %3 in plaats van %4</translation>
    </message>
    <message>
        <source>sends the %1 line (%2) a poor way, so that it should end with about %3 instead of %4</source>
        <translation>stuurt lijn %1 (%2) de verkeerde kant op, zodat die zal eindigen op ongeveer %3 in plaats van %4</translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would do better now.</source>
        <translation>
            <numerusform>%n van de %1 ongeziene tegels is nu beter.</numerusform>
            <numerusform>%n van de %1 ongeziene tegels zijn nu beter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would gain more than the others would lose.</source>
        <translation>
            <numerusform>%n van de %1 ongeziene tegels zou meer opleveren dan de andere kosten.</numerusform>
            <numerusform>%n van de %1 ongeziene tegels zouden meer opleveren dan de andere kosten.</numerusform>
        </translation>
    </message>
    <message>
        <source>opens a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>maakt verderop de weg vrij voor lijn %1 (%2), die nu zal eindigen op ongeveer %3 in plaats van %4</translation>
    </message>
    <message>
        <source>spoils a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>ligt verderop in de weg voor lijn %1 (%2), die nu zal eindigen op ongeveer %3 in plaats van %4</translation>
    </message>
    <message>
        <source>Drawing a tile was better.</source>
        <translation>Trekken was beter.</translation>
    </message>
    <message>
        <source>%1 was better, and drawing a tile better still.</source>
        <translation>%1 was beter, en trekken nog beter.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>That file is not a backup, so it is left as it is.</source>
        <translation>Dat bestand is geen back-up en blijft daarom zoals het is.</translation>
    </message>
    <message>
        <source>It is not a backup of Metro.</source>
        <translation>Dit bestand is geen back-up van Metro.</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>--output FILE</source>
        <translation>--output BESTAND</translation>
    </message>
    <message>
        <source>Write all that Metro remembers to one file.</source>
        <translation>Schrijf alles wat Metro onthoudt naar één bestand.</translation>
    </message>
    <message>
        <source>The file to write. Only an earlier backup is replaced.</source>
        <translation>Het bestand om te schrijven. Alleen een eerdere back-up wordt vervangen.</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Geef met --output het te schrijven bestand op.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Making the backup…</source>
        <translation>De back-up wordt gemaakt…</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>De back-up wordt teruggezet…</translation>
    </message>
    <message>
        <source>Metro backups (*.metrobackup)</source>
        <translation>Back-ups van Metro (*.metrobackup)</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>All the people and games in this backup were here already.</source>
        <translation>Alle personen en spellen uit deze back-up waren hier al.</translation>
    </message>
    <message>
        <source>The backup is restored. People added: %L1. Games added: %L2.</source>
        <translation>De back-up is teruggezet. Personen erbij: %L1. Spellen erbij: %L2.</translation>
    </message>
    <message>
        <source>%1 had been erased, and is back.</source>
        <translation>%1 was gewist en is terug.</translation>
    </message>
    <message>
        <source>Cannot restore “%1”. %2 Nothing has been changed.</source>
        <translation>Kan ‘%1’ niet terugzetten. %2 Er is niets veranderd.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>%1, the paper boy</source>
        <translation>%1, de krantenjongen</translation>
    </message>
    <message>
        <source>%1, the schoolgirl</source>
        <translation>%1, het schoolmeisje</translation>
    </message>
    <message>
        <source>%1, the baker</source>
        <translation>%1, de bakker</translation>
    </message>
    <message>
        <source>%1, the flower seller</source>
        <translation>%1, de bloemenverkoopster</translation>
    </message>
    <message>
        <source>%1, the cyclist</source>
        <translation>%1, de wielrenner</translation>
    </message>
    <message>
        <source>%1, the laundress</source>
        <translation>%1, de wasvrouw</translation>
    </message>
    <message>
        <source>%1, the milliner</source>
        <translation>%1, de hoedenmaakster</translation>
    </message>
    <message>
        <source>%1, the ticket puncher</source>
        <translation>%1, de kaartjesknipper</translation>
    </message>
    <message>
        <source>%1, the café owner</source>
        <translation>%1, de cafébazin</translation>
    </message>
    <message>
        <source>%1, the painter</source>
        <translation>%1, de schilder</translation>
    </message>
    <message>
        <source>%1, the motorist</source>
        <translation>%1, de automobiliste</translation>
    </message>
    <message>
        <source>%1, the stationmaster</source>
        <translation>%1, de stationschef</translation>
    </message>
    <message>
        <source>%1, the card reader</source>
        <translation>%1, de kaartlegster</translation>
    </message>
    <message>
        <source>%1, the professor</source>
        <translation>%1, de professor</translation>
    </message>
    <message>
        <source>%1, the countess</source>
        <translation>%1, de gravin</translation>
    </message>
    <message>
        <source>%1, the chief engineer</source>
        <translation>%1, de hoofdingenieur</translation>
    </message>
    <message>
        <source>Brings trains home early, for a few quick points.</source>
        <translation>Maakt lijnen vroeg af, voor een paar snelle punten.</translation>
    </message>
    <message>
        <source>Builds at home, and mostly leaves your lines alone.</source>
        <translation>Bouwt aan eigen lijnen en laat die van jou meestal met rust.</translation>
    </message>
    <message>
        <source>Gambles on the pile nearly every turn.</source>
        <translation>Waagt bijna elke beurt een gokje.</translation>
    </message>
    <message>
        <source>Races for the central station.</source>
        <translation>Stormt op het centraal station af.</translation>
    </message>
    <message>
        <source>Never draws: a tile in the hand is worth two in the pile.</source>
        <translation>Trekt nooit: beter één tegel in de hand dan tien in de voorraad.</translation>
    </message>
    <message>
        <source>Loves one long, winding line.</source>
        <translation>Houdt van één lange kronkellijn.</translation>
    </message>
    <message>
        <source>Cuts your lines short at every chance.</source>
        <translation>Sluit jouw lijnen af zodra het kan.</translation>
    </message>
    <message>
        <source>Looks far ahead, and gives up points now for more later.</source>
        <translation>Denkt ver vooruit en laat nu punten liggen om er later meer te halen.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The answer could not be written to standard output.</source>
        <translation>Het antwoord kon niet naar de standaarduitvoer worden geschreven.</translation>
    </message>
    <message>
        <source>Answer in one line of JSON.</source>
        <translation>Antwoord in één regel JSON.</translation>
    </message>
    <message>
        <source>The same number gives the same result (default: 0).</source>
        <translation>Hetzelfde getal geeft hetzelfde resultaat (standaard: 0).</translation>
    </message>
    <message>
        <source>The number of threads (default: one for each core).</source>
        <translation>Het aantal threads (standaard: één per kern).</translation>
    </message>
    <message>
        <source>--seed takes a whole number that is not negative.</source>
        <translation>--seed verwacht een geheel getal dat niet negatief is.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 verwacht een geheel getal van %2 tot en met %3.</translation>
    </message>
    <message>
        <source>“%1” is not a level. The levels are: %2.</source>
        <translation>‘%1’ is geen niveau. De niveaus zijn: %2.</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>Geef precies één bestand op.</translation>
    </message>
    <message>
        <source>Reading saves from standard input needs --json.</source>
        <translation>Om spellen van de standaardinvoer te lezen is --json nodig.</translation>
    </message>
    <message>
        <source>A line of standard input does not end.</source>
        <translation>Een regel van de standaardinvoer houdt niet op.</translation>
    </message>
    <message>
        <source>This command takes no file.</source>
        <translation>Bij deze opdracht hoort geen bestand.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON.</source>
        <translation>Elk item als een regel JSON geven.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The language of all text: %1.</source>
        <translation>De taal van alle tekst: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Toon deze hulp.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Toon de versie.</translation>
    </message>
    <message>
        <source>Usage: metro %1 [options]</source>
        <translation>Gebruik: metro %1 [opties]</translation>
    </message>
    <message>
        <source>Usage: metro [FILE] [options]</source>
        <translation>Gebruik: metro [BESTAND] [opties]</translation>
    </message>
    <message>
        <source>Play Metro, the tile-laying game, in a window.</source>
        <translation>Speel het tegellegspel Metro in een venster.</translation>
    </message>
    <message>
        <source>Commands, which need no display (metro COMMAND --help says more):</source>
        <translation>Opdrachten, die geen scherm nodig hebben (metro OPDRACHT --help vertelt meer):</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opties:</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>Bij een optie ontbreekt de waarde, of staat een waarde die er niet bij hoort.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>De optie ‘%1’ bestaat niet.</translation>
    </message>
    <message>
        <source>--language takes one of these: %1.</source>
        <translation>--language verwacht een van deze waarden: %1.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>De opdracht ‘%1’ bestaat niet.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “metro --help” lists what works without one.</source>
        <translation>Er is geen scherm om het venster op te openen. ‘metro --help’ toont wat zonder scherm werkt.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Probeer ‘%1 --help’.</translation>
    </message>
    <message>
        <source>Qt could not load the plugin that opens windows. Install it (on Debian: qt6-qpa-plugins), or check QT_QPA_PLATFORM.</source>
        <translation>Qt kan de plug-in die vensters opent niet laden. Installeer die (op Debian: qt6-qpa-plugins) of controleer QT_QPA_PLATFORM.</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>[--date YYYY-MM-DD]</source>
        <translation>[--date JJJJ-MM-DD]</translation>
    </message>
    <message>
        <source>Print a day’s deal as a save with no moves.</source>
        <translation>Het spel van een dag tonen als opgeslagen spel zonder zetten.</translation>
    </message>
    <message>
        <source>The day (default: today).</source>
        <translation>De dag (standaard: vandaag).</translation>
    </message>
    <message>
        <source>--date takes a day of the calendar, such as 2027-01-31.</source>
        <translation>--date verwacht een dag van de kalender, zoals 2027-01-31.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Today’s deal</source>
        <translation>Spel van de dag</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Brons</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Zilver</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Goud</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag op rij</numerusform>
            <numerusform>%n dagen op rij</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Nog niet gespeeld</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Niet uitgespeeld</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Gelijkspel</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Gewonnen met %n punt verschil</numerusform>
            <numerusform>Gewonnen met %n punten verschil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n point(s)</source>
        <translation>
            <numerusform>Verloren met %n punt verschil</numerusform>
            <numerusform>Verloren met %n punten verschil</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, met hulp</translation>
    </message>
    <message>
        <source>Finished on a later try</source>
        <translation>Bij een latere poging uitgespeeld</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>It is damaged.</source>
        <translation>Dit bestand is beschadigd.</translation>
    </message>
    <message>
        <source>Qt’s driver for SQLite is missing (on Debian: libqt6sql6-sqlite).</source>
        <translation>Het SQLite-stuurprogramma van Qt ontbreekt (op Debian: libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>Another window is using it.</source>
        <translation>Een ander venster gebruikt dit bestand.</translation>
    </message>
    <message>
        <source>Metro may not read or write it, or its folder.</source>
        <translation>Metro mag dit bestand of de map ervan niet lezen of schrijven.</translation>
    </message>
</context>
<context>
    <name>DuelQuestions</name>
    <message>
        <source>Resign this duel against %1?</source>
        <translation>Dit duel tegen %1 opgeven?</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>Op&amp;geven</translation>
    </message>
    <message>
        <source>Your duel against %1 is not finished. To start another, you must resign it first.</source>
        <translation>Je duel tegen %1 is nog niet af. Wil je een ander duel beginnen, dan moet je dit eerst opgeven.</translation>
    </message>
    <message>
        <source>&amp;Continue It</source>
        <translation>&amp;Verder spelen</translation>
    </message>
    <message>
        <source>&amp;Resign It</source>
        <translation>Duel op&amp;geven</translation>
    </message>
    <message>
        <source>That duel is open in another window. Finish or resign it there.</source>
        <translation>Dat duel is open in een ander venster. Maak het daar af of geef het daar op.</translation>
    </message>
</context>
<context>
    <name>EndingText</name>
    <message>
        <source>You have resigned</source>
        <translation>Je hebt opgegeven</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Je wint!</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Vóór je vijfde tegel kost opgeven niets.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss.</source>
        <translation>Opgeven telt als verlies.</translation>
    </message>
    <message>
        <source>No stars, because the players were changed.</source>
        <translation>Geen sterren, want de spelers zijn gewisseld.</translation>
    </message>
    <message>
        <source>No stars, because you had played this deal before.</source>
        <translation>Geen sterren, want je had al met deze tegels gespeeld.</translation>
    </message>
    <message>
        <source>No stars, because you had help.</source>
        <translation>Geen sterren, want je had hulp.</translation>
    </message>
    <message>
        <source>One star, for winning. Win by %1 for two.</source>
        <translation>Eén ster, voor de winst. Win met %1 punten verschil voor twee.</translation>
    </message>
    <message>
        <source>Two stars, for winning by %1 or more. Win by %2 for three.</source>
        <translation>Twee sterren, voor winst met minstens %1 punten verschil. Met %2 krijg je er drie.</translation>
    </message>
    <message>
        <source>Three stars, for winning by %1 or more.</source>
        <translation>Drie sterren, voor winst met minstens %1 punten verschil.</translation>
    </message>
    <message>
        <source>No medal, because only the first attempt counts.</source>
        <translation>Geen medaille, want alleen de eerste poging telt.</translation>
    </message>
    <message>
        <source>No medal, because you had help.</source>
        <translation>Geen medaille, want je had hulp.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n point(s)!</source>
        <translation>
            <numerusform>%1, met %n punt!</numerusform>
            <numerusform>%1, met %n punten!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your medal is being worked out.</source>
        <translation>Je medaille wordt berekend.</translation>
    </message>
    <message numerus="yes">
        <source>No medal this time. Bronze was %n point(s) away.</source>
        <translation>
            <numerusform>Deze keer geen medaille. Je miste brons op %n punt.</numerusform>
            <numerusform>Deze keer geen medaille. Je miste brons op %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game like this is for fun. Stars and a rating come from “Play alone”.</source>
        <translation>Dit spel is voor het plezier. Sterren en speelsterkte verdien je bij ‘Alleen spelen’.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has built the longest line of the house: %n passage(s).</source>
        <translation>
            <numerusform>%1 heeft de langste lijn van het huis gebouwd: %n spoorstuk.</numerusform>
            <numerusform>%1 heeft de langste lijn van het huis gebouwd: %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the best score of the house: %n point(s).</source>
        <translation>
            <numerusform>%1 heeft de hoogste score van het huis: %n punt.</numerusform>
            <numerusform>%1 heeft de hoogste score van het huis: %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest line yet: %n passage(s).</source>
        <translation>
            <numerusform>Je langste lijn tot nu toe: %n spoorstuk.</numerusform>
            <numerusform>Je langste lijn tot nu toe: %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best score yet: %n point(s).</source>
        <translation>
            <numerusform>Je hoogste score tot nu toe: %n punt.</numerusform>
            <numerusform>Je hoogste score tot nu toe: %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest line yet for %1: %n passage(s).</source>
        <translation>
            <numerusform>De langste lijn van %1 tot nu toe: %n spoorstuk.</numerusform>
            <numerusform>De langste lijn van %1 tot nu toe: %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best score yet for %1: %n point(s).</source>
        <translation>
            <numerusform>De hoogste score van %1 tot nu toe: %n punt.</numerusform>
            <numerusform>De hoogste score van %1 tot nu toe: %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>On move %1 you ended a line that had far to go.</source>
        <translation>Bij zet %1 maakte je een lijn af die nog ver kon komen.</translation>
    </message>
    <message>
        <source>On move %1 your tile helped an opponent’s line.</source>
        <translation>Bij zet %1 hielp je tegel een lijn van een tegenstander.</translation>
    </message>
    <message>
        <source>On move %1 you drew, though you held a good tile.</source>
        <translation>Bij zet %1 trok je een tegel, terwijl je een goede had.</translation>
    </message>
    <message>
        <source>On move %1 it was better to draw a tile.</source>
        <translation>Bij zet %1 had je beter een tegel kunnen trekken.</translation>
    </message>
    <message>
        <source>On move %1 you could have spoilt an opponent’s line.</source>
        <translation>Bij zet %1 had je een lijn van een tegenstander kunnen bederven.</translation>
    </message>
    <message>
        <source>On move %1 you missed a chance for your own line.</source>
        <translation>Bij zet %1 miste je een kans voor je eigen lijn.</translation>
    </message>
    <message>
        <source>On move %1 you sent a line of yours a poor way.</source>
        <translation>Bij zet %1 stuurde je een eigen lijn de verkeerde kant op.</translation>
    </message>
    <message>
        <source>No star this time. It takes more points than your opponent.</source>
        <translation>Deze keer geen ster. Daarvoor heb je meer punten nodig dan je tegenstander.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file does not exist.</source>
        <translation>Dit bestand bestaat niet.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Dit is een map, geen bestand.</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Je hebt geen toegang tot dit bestand.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>Het systeem meldt: %1</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Deze map bestaat niet.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Dit bestand is alleen-lezen.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Dit is geen gewoon bestand.</translation>
    </message>
    <message>
        <source>You do not have permission to write in this folder.</source>
        <translation>In deze map kun je niets opslaan: je hebt er geen schrijfrechten.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Dit bestand is groter dan de limiet van %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>Kan ‘%1’ niet openen. %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Kan ‘%1’ niet opslaan. %2</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Dit bestand kon niet helemaal worden opgeslagen. Misschien is de schijf vol.</translation>
    </message>
    <message>
        <source>A saved game may be in this file, so it is left as it is.</source>
        <translation>In dit bestand staat misschien een opgeslagen spel, dus het blijft zoals het is.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>≈%1 in the end · %2% to win</source>
        <translation>≈%1 aan het eind · winkans %2%</translation>
    </message>
    <message numerus="yes">
        <source>It is likely to bring about %n point(s).</source>
        <translation>
            <numerusform>Die levert waarschijnlijk ongeveer %n punt op.</numerusform>
            <numerusform>Die levert waarschijnlijk ongeveer %n punten op.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ on a sign is that line’s worth: the points that it is likely to bring. The forecast counts as help.</source>
        <translation>≈ op een bord is de waarde van die lijn: wat die waarschijnlijk oplevert. De voorspelling telt als hulp.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) under way</source>
        <translation>
            <numerusform>%n punt onderweg</numerusform>
            <numerusform>%n punten onderweg</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>The deal of %1</source>
        <translation>Spel van %1</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Ronde %1 van een wedstrijd</translation>
    </message>
    <message>
        <source>Game from a file</source>
        <translation>Spel uit een bestand</translation>
    </message>
    <message>
        <source>Free game</source>
        <translation>Vrij spel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Go back to an earlier move? That counts as help.</source>
        <translation>Terug naar een eerdere zet? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>Show the forecast in this game? That counts as help.</source>
        <translation>De voorspelling tonen in dit spel? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>Play this game with your coach? That counts as help.</source>
        <translation>Dit spel met je coach spelen? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>Review the game before it is over? That counts as help.</source>
        <translation>Het spel analyseren voordat het uit is? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>Change who is playing? That counts as help.</source>
        <translation>Van spelers wisselen? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>Take a hint? That counts as help.</source>
        <translation>Een tip vragen? Dat telt als hulp.</translation>
    </message>
    <message>
        <source>With help, this deal earns no medal. It still counts for your streak.</source>
        <translation>Met hulp levert dit spel geen medaille op. Het telt wel mee voor je reeks.</translation>
    </message>
    <message>
        <source>With help, a win earns no stars and does not raise your rating. A loss still counts.</source>
        <translation>Met hulp levert winst geen sterren op en stijgt je speelsterkte niet. Verlies telt wel mee.</translation>
    </message>
    <message>
        <source>&amp;Show the Forecast</source>
        <translation>&amp;Voorspelling tonen</translation>
    </message>
    <message>
        <source>&amp;With the Coach</source>
        <translation>Met de &amp;coach</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>Spel &amp;analyseren</translation>
    </message>
    <message>
        <source>Change the &amp;Players</source>
        <translation>&amp;Spelers wisselen</translation>
    </message>
    <message>
        <source>&amp;Take a Hint</source>
        <translation>&amp;Tip vragen</translation>
    </message>
    <message>
        <source>Counts for your rating</source>
        <translation>Telt voor je speelsterkte</translation>
    </message>
    <message>
        <source>With help: only a loss counts</source>
        <translation>Met hulp: alleen verlies telt</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Telt als verlies</translation>
    </message>
    <message>
        <source>Counts for a medal</source>
        <translation>Telt voor een medaille</translation>
    </message>
    <message>
        <source>Second try: no medal</source>
        <translation>Nieuwe poging: geen medaille</translation>
    </message>
    <message>
        <source>With help: no medal</source>
        <translation>Met hulp: geen medaille</translation>
    </message>
    <message>
        <source>Counts for the series</source>
        <translation>Telt voor de wedstrijd</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Voor de lol</translation>
    </message>
    <message>
        <source>Duel with %1</source>
        <translation>Duel tegen %1</translation>
    </message>
    <message>
        <source>Rated duel</source>
        <translation>Duel voor je speelsterkte</translation>
    </message>
    <message>
        <source>&amp;Take the Move Back</source>
        <translation>Zet &amp;terugnemen</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>Wedstrijd van %n ronde</numerusform>
            <numerusform>Wedstrijd van %n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, tile %2</source>
        <translation>%1, tegel %2</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jij bent aan de beurt</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 heeft opgegeven</translation>
    </message>
    <message>
        <source>Won, %1 to %2</source>
        <translation>Gewonnen met %1 tegen %2</translation>
    </message>
    <message>
        <source>Lost, %1 to %2</source>
        <translation>Verloren met %1 tegen %2</translation>
    </message>
    <message>
        <source>%1 won with %2</source>
        <translation>%1 won met %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Gewonnen door %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay</source>
        <translation>
            <numerusform>Nog %n tegel</numerusform>
            <numerusform>Nog %n tegels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1 en %n ander</numerusform>
            <numerusform>%1 en %n anderen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesCommand</name>
    <message>
        <source>List the games that were played here, oldest first.</source>
        <translation>Toon de spellen die hier gespeeld zijn, het oudste eerst.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>uitgespeeld</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>niet af</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>opgegeven</translation>
    </message>
</context>
<context>
    <name>HabitText</name>
    <message>
        <source>You finish your lines too early</source>
        <translation>Je maakt je lijnen te vroeg af</translation>
    </message>
    <message>
        <source>Your tiles help the others</source>
        <translation>Je tegels helpen de anderen</translation>
    </message>
    <message>
        <source>You draw while you hold a good tile</source>
        <translation>Je trekt terwijl je een goede tegel hebt</translation>
    </message>
    <message>
        <source>You draw too rarely</source>
        <translation>Je trekt te weinig</translation>
    </message>
    <message>
        <source>You leave the others’ lines alone</source>
        <translation>Je laat de lijnen van anderen met rust</translation>
    </message>
    <message>
        <source>You miss chances for your own lines</source>
        <translation>Je mist kansen voor je eigen lijnen</translation>
    </message>
    <message>
        <source>Let a line run while it has room. It can only get longer.</source>
        <translation>Laat een lijn doorlopen zolang er ruimte is. Die kan alleen maar langer worden.</translation>
    </message>
    <message>
        <source>Try your tile on every square before you draw.</source>
        <translation>Probeer je tegel op elk veld voor je trekt.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can end an opponent’s best line.</source>
        <translation>Kijk elke beurt of je tegel de beste lijn van een tegenstander kan afsluiten.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can lead a line of yours onto long track or to the centre.</source>
        <translation>Kijk elke beurt of je tegel een eigen lijn naar een lang spoor of naar het centraal station kan leiden.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %n time(s), and cost you about %1 a game.</source>
        <translation>
            <numerusform>Dat gebeurde %n keer en kostte je ongeveer %1 per spel.</numerusform>
            <numerusform>Dat gebeurde %n keer en kostte je ongeveer %1 per spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>You send your lines a poor way</source>
        <translation>Je stuurt je lijnen de verkeerde kant op</translation>
    </message>
    <message>
        <source>See where your lines would wait next, and give them room away from the edge.</source>
        <translation>Kijk waar je lijnen daarna zouden wachten, en geef ze ruimte, weg van de rand.</translation>
    </message>
    <message>
        <source>Draw when your tile does little on every square, and only then.</source>
        <translation>Trek een tegel als de jouwe op geen enkel veld veel doet, en alleen dan.</translation>
    </message>
    <message>
        <source>Before you lay a tile, check whether it lengthens an opponent’s line.</source>
        <translation>Kijk voor je een tegel legt of hij een lijn van een tegenstander verlengt.</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s).</source>
        <translation>
            <numerusform>Langste lijn: %1 (%2), met %n spoorstuk.</numerusform>
            <numerusform>Langste lijn: %1 (%2), met %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was %n point(s) behind after tile %2.</source>
        <translation>
            <numerusform>%1 stond na tegel %2 nog %n punt achter.</numerusform>
            <numerusform>%1 stond na tegel %2 nog %n punten achter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scored %n point(s) with a single tile, on %2.</source>
        <translation>
            <numerusform>%1 scoorde %n punt met één tegel, op %2.</numerusform>
            <numerusform>%1 scoorde %n punten met één tegel, op %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n line(s) reach the central station.</source>
        <translation>
            <numerusform>%n lijn van %1 haalde het centraal station.</numerusform>
            <numerusform>%n lijnen van %1 haalden het centraal station.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one point lay between the best.</source>
        <translation>Aan de top scheelde het geen enkel punt.</translation>
    </message>
    <message numerus="yes">
        <source>The game was won by %n point(s).</source>
        <translation>
            <numerusform>Het spel is gewonnen met %n punt verschil.</numerusform>
            <numerusform>Het spel is gewonnen met %n punten verschil.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintCommand</name>
    <message>
        <source>FILE</source>
        <translation>BESTAND</translation>
    </message>
    <message>
        <source>Give the computer’s choice for the player to move.</source>
        <translation>Geef de keuze van de computer voor de speler die aan de beurt is.</translation>
    </message>
    <message>
        <source>One of: %1 (default: master).</source>
        <translation>Een van: %1 (standaard: master).</translation>
    </message>
    <message>
        <source>Tile %1, turned %2° clockwise.</source>
        <translation>Tegel %1, %2° met de klok mee gedraaid.</translation>
    </message>
</context>
<context>
    <name>JobFormat</name>
    <message>
        <source>The keys in “%1” do not fit its kind.</source>
        <translation>De sleutels in ‘%1’ passen niet bij de soort.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>The job</source>
        <translation>De opdracht</translation>
    </message>
    <message>
        <source>The crew</source>
        <translation>De ploeg</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>The paper round</source>
        <translation>De krantenwijk</translation>
    </message>
    <message>
        <source>I sell my papers on the train. The longer the ride, the more I sell!</source>
        <translation>Ik verkoop mijn kranten in de metro. Hoe langer de rit, hoe meer ik verkoop!</translation>
    </message>
    <message>
        <source>The school outing</source>
        <translation>De schoolreis</translation>
    </message>
    <message>
        <source>My class is going on an outing. Can our train pass all the flags?</source>
        <translation>Mijn klas gaat op schoolreis. Kan onze metro langs alle vlaggen rijden?</translation>
    </message>
    <message>
        <source>Bread for all Paris</source>
        <translation>Brood voor heel Parijs</translation>
    </message>
    <message>
        <source>All roads to the fair</source>
        <translation>Allemaal naar de Expo</translation>
    </message>
    <message>
        <source>Crowds are coming to the Exhibition. Bring them right to the Tower!</source>
        <translation>Iedereen komt naar de Wereldtentoonstelling. Breng ze tot aan de toren!</translation>
    </message>
    <message>
        <source>The great race</source>
        <translation>De grote race</translation>
    </message>
    <message>
        <source>I have bet that I can outlast any train. Build one line that will tire me out!</source>
        <translation>Ik heb gewed dat ik het langer volhoud dan elke metro. Bouw een lijn waar ik moe van word!</translation>
    </message>
    <message>
        <source>Clean shirts</source>
        <translation>Schone hemden</translation>
    </message>
    <message>
        <source>Each basket has its own address. Mind you don’t mix them up!</source>
        <translation>Elke mand heeft een eigen adres. Haal ze niet door elkaar!</translation>
    </message>
    <message>
        <source>Hats across town</source>
        <translation>Hoeden voor de hele stad</translation>
    </message>
    <message>
        <source>My neighbours all have my hats. Send them to the other sides of town!</source>
        <translation>Mijn buren hebben mijn hoeden al. Stuur ze naar de andere kanten van de stad!</translation>
    </message>
    <message>
        <source>Tickets, please</source>
        <translation>Kaartjes, alstublieft</translation>
    </message>
    <message>
        <source>On a short ride I have no time to punch the tickets. Leave no line short!</source>
        <translation>Op een korte rit krijg ik de kaartjes niet geknipt. Laat geen lijn kort!</translation>
    </message>
    <message>
        <source>The regulars</source>
        <translation>De stamgasten</translation>
    </message>
    <message>
        <source>My regulars ride three lines. They pay double at my café under the Tower!</source>
        <translation>Mijn stamgasten nemen drie lijnen. In mijn café onder de toren betalen ze dubbel!</translation>
    </message>
    <message>
        <source>Ten views of Paris</source>
        <translation>Tien gezichten op Parijs</translation>
    </message>
    <message>
        <source>I shall paint from the carriage window. One ride must show me all my views.</source>
        <translation>Ik schilder vanuit de wagon. Eén rit moet me al mijn uitzichten tonen.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Heen en terug</translation>
    </message>
    <message>
        <source>I leave my motor car at the station. So bring me back to where I got on!</source>
        <translation>Ik laat mijn automobiel bij het station staan. Breng me dus terug naar waar ik instapte!</translation>
    </message>
    <message>
        <source>No favourites</source>
        <translation>Niemand voortrekken</translation>
    </message>
    <message>
        <source>The inspector looks only at the worst of my three lines. None may lag behind.</source>
        <translation>De inspecteur kijkt alleen naar de slechtste van mijn drie lijnen. Er mag er geen achterblijven.</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <translation>Geluksgetal zeven</translation>
    </message>
    <message>
        <source>The cards say seven. Six is too few, my dear, and eight is too many.</source>
        <translation>De kaarten zeggen zeven. Zes is te weinig, liefje, en acht is te veel.</translation>
    </message>
    <message>
        <source>Time for a lecture</source>
        <translation>Tijd voor een lezing</translation>
    </message>
    <message>
        <source>My lecture needs a very long ride. Give up some lines, so that others have the track.</source>
        <translation>Mijn lezing vraagt een heel lange rit. Geef wat lijnen op, zodat de andere het spoor krijgen.</translation>
    </message>
    <message>
        <source>The opening ball</source>
        <translation>Het openingsbal</translation>
    </message>
    <message>
        <source>Six guests, six houses, and not one of them will change trains. See to it.</source>
        <translation>Zes gasten, zes huizen, en niemand wil overstappen. Zorg ervoor.</translation>
    </message>
    <message>
        <source>The nineteenth of July</source>
        <translation>Negentien juli</translation>
    </message>
    <message>
        <source>Tomorrow we open, and over half the network is unbuilt. Make it our masterpiece.</source>
        <translation>Morgen gaan we open, en meer dan de helft van het metronet ontbreekt nog. Maak er ons meesterwerk van.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>De Aanleg</translation>
    </message>
    <message>
        <source>The most points</source>
        <translation>De meeste punten</translation>
    </message>
    <message>
        <source>To the centre</source>
        <translation>Naar het centrum</translation>
    </message>
    <message>
        <source>The longest line</source>
        <translation>De langste lijn</translation>
    </message>
    <message>
        <source>Favourite lines</source>
        <translation>Favoriete lijnen</translation>
    </message>
    <message>
        <source>Past the flags</source>
        <translation>Langs de vlaggen</translation>
    </message>
    <message>
        <source>From station to station</source>
        <translation>Van station naar station</translation>
    </message>
    <message>
        <source>Across town</source>
        <translation>Dwars door de stad</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>Geen korte lijnen</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>Rondritten</translation>
    </message>
    <message>
        <source>The weakest line</source>
        <translation>De zwakste lijn</translation>
    </message>
    <message>
        <source>Just the right length</source>
        <translation>Precies lang genoeg</translation>
    </message>
    <message>
        <source>Fresh boards</source>
        <translation>Nieuwe bouwplaatsen</translation>
    </message>
    <message>
        <source>Paris is never finished. Choose a goal, and I shall find you a building site.</source>
        <translation>Parijs is nooit af. Kies een doel, dan zoek ik een bouwplaats voor je.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Not quite enough yet, but now you know the ground. Shall we try again?</source>
        <translation>Nog net niet genoeg, maar nu ken je het terrein. Nog een keer?</translation>
    </message>
    <message>
        <source>That will do nicely. Thank you!</source>
        <translation>Dat is prima zo. Bedankt!</translation>
    </message>
    <message>
        <source>Make all lines long. Each passage is a point, and the centre doubles them.</source>
        <translation>Maak alle lijnen lang. Elk spoorstuk is een punt, en het centrum verdubbelt de punten.</translation>
    </message>
    <message>
        <source>Lead lines into the central station.</source>
        <translation>Leid lijnen naar het centraal station.</translation>
    </message>
    <message>
        <source>Make one line as long as you can. Any line will do.</source>
        <translation>Maak één lijn zo lang als je kunt. Elke lijn is goed.</translation>
    </message>
    <message numerus="yes">
        <source>Make the %1 line(s) long. Each passage is a point, and the centre doubles them.</source>
        <translation>
            <numerusform>Maak lijn %1 lang. Elk spoorstuk is een punt, en het centrum verdubbelt de punten.</numerusform>
            <numerusform>Maak de lijnen %1 lang. Elk spoorstuk is een punt, en het centrum verdubbelt de punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead the %1 line over the squares with a flag.</source>
        <translation>Leid lijn %1 over de velden met een vlag.</translation>
    </message>
    <message>
        <source>End lines at a station on another side of the board than their own.</source>
        <translation>Laat lijnen eindigen bij een station aan een andere kant van het spelbord.</translation>
    </message>
    <message>
        <source>Give as many lines as you can at least %1.</source>
        <translation>Geef zoveel mogelijk lijnen minstens %1.</translation>
    </message>
    <message>
        <source>Bring lines back to the station where they began.</source>
        <translation>Breng lijnen terug naar het station waar ze begonnen.</translation>
    </message>
    <message>
        <source>Make the %1 lines long. Only the shortest of them counts.</source>
        <translation>Maak de lijnen %1 lang. Alleen de kortste telt.</translation>
    </message>
    <message>
        <source>End lines after exactly %1.</source>
        <translation>Laat lijnen eindigen na precies %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n lijn</numerusform>
            <numerusform>%n lijnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s)</source>
        <translation>
            <numerusform>%n vlag</numerusform>
            <numerusform>%n vlaggen</numerusform>
        </translation>
    </message>
    <message>
        <source>One star for %1, two for %2, and three for %3.</source>
        <translation>Eén ster voor %1, twee voor %2 en drie voor %3.</translation>
    </message>
    <message>
        <source>Result: %1, %2.</source>
        <translation>Uitslag: %1, %2.</translation>
    </message>
    <message>
        <source>So far: %1. That is three stars!</source>
        <translation>Tot nu toe: %1. Dat zijn drie sterren!</translation>
    </message>
    <message>
        <source>So far: %1. The next star is at %2.</source>
        <translation>Tot nu toe: %1. De volgende ster komt bij %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 naar %2</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>Nog onderweg</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>De langste</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Telt mee</translation>
    </message>
    <message>
        <source>counts!</source>
        <translation>telt mee!</translation>
    </message>
    <message>
        <source>can no longer count</source>
        <translation>kan niet meer meetellen</translation>
    </message>
    <message>
        <source>ends after %1</source>
        <translation>eindigt na %1</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>Dat maakt %1.</translation>
    </message>
    <message>
        <source>A tile from the pile is likely to do more for the job.</source>
        <translation>Een tegel uit de voorraad helpt de opdracht waarschijnlijk meer.</translation>
    </message>
    <message>
        <source>That leaves the best chances for later.</source>
        <translation>Dat laat de beste kansen voor later.</translation>
    </message>
    <message>
        <source>%1, board %2</source>
        <translation>%1, spelbord %2</translation>
    </message>
    <message>
        <source>So far: %1. The next star is out of reach.</source>
        <translation>Tot nu toe: %1. De volgende ster is niet meer haalbaar.</translation>
    </message>
    <message>
        <source>has %1, and does not count</source>
        <translation>heeft %1 en telt niet mee</translation>
    </message>
    <message>
        <source>Sold out! I had to shout myself hoarse.</source>
        <translation>Uitverkocht! Ik ben er schor van.</translation>
    </message>
    <message>
        <source>The whole class waved at the flags. Thank you!</source>
        <translation>De hele klas heeft naar de vlaggen gezwaaid. Dank je wel!</translation>
    </message>
    <message>
        <source>All Paris has its bread, and still warm!</source>
        <translation>Heel Parijs heeft brood, en het is nog warm!</translation>
    </message>
    <message>
        <source>What a crowd at the Tower! I have sold every bouquet.</source>
        <translation>Wat een drukte bij de toren! Al mijn boeketten zijn verkocht.</translation>
    </message>
    <message>
        <source>My legs have given up. The bet is yours!</source>
        <translation>Mijn benen geven het op. Jij wint de weddenschap!</translation>
    </message>
    <message>
        <source>Clean shirts at the right doors. Neat work!</source>
        <translation>Schone hemden aan de juiste deur. Keurig werk!</translation>
    </message>
    <message>
        <source>My hats have been seen all over town!</source>
        <translation>Mijn hoeden zijn in de hele stad gezien!</translation>
    </message>
    <message>
        <source>Clip, clip! I had time for the tickets.</source>
        <translation>Knip, knip! Ik had tijd voor de kaartjes.</translation>
    </message>
    <message>
        <source>The terrace is full. Your chocolate is on the house.</source>
        <translation>Het terras zit vol. De chocolademelk is van het huis.</translation>
    </message>
    <message>
        <source>Such views! I have run out of blue.</source>
        <translation>Wat een uitzichten! Mijn blauw is op.</translation>
    </message>
    <message>
        <source>And there stands my motor car. Toot toot!</source>
        <translation>En daar staat mijn automobiel. Toet toet!</translation>
    </message>
    <message>
        <source>The inspector found nothing to write down.</source>
        <translation>De inspecteur had niets op te schrijven.</translation>
    </message>
    <message>
        <source>Seven, and seven again. I knew that you would.</source>
        <translation>Zeven, en nog eens zeven. Ik wist het wel.</translation>
    </message>
    <message>
        <source>I even had time for questions. Most elegant!</source>
        <translation>Ik had zelfs tijd voor vragen. Heel elegant!</translation>
    </message>
    <message>
        <source>My guests have arrived uncrumpled. You must come too.</source>
        <translation>Mijn gasten zijn zonder kreukje aangekomen. Kom toch ook.</translation>
    </message>
    <message>
        <source>The metro is open, and Paris will never be the same.</source>
        <translation>De metro is open, en Parijs wordt nooit meer hetzelfde.</translation>
    </message>
    <message>
        <source>After that, no star is within reach.</source>
        <translation>Daarna is geen ster meer haalbaar.</translation>
    </message>
    <message numerus="yes">
        <source>After that, you can earn only %n star(s).</source>
        <translation>
            <numerusform>Daarna kun je maar %n ster halen.</numerusform>
            <numerusform>Daarna kun je maar %n sterren halen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three shops are waiting for my bread. Send a train to each!</source>
        <translation>Drie winkels wachten op mijn brood. Stuur naar elke winkel een metro!</translation>
    </message>
    <message>
        <source>And you could do even better.</source>
        <translation>En het kan nog beter.</translation>
    </message>
    <message>
        <source>The lines that ended before the job bring %1.</source>
        <translation>De lijnen die voor de opdracht al af waren, leveren %1 op.</translation>
    </message>
    <message>
        <source>That ends your longest line.</source>
        <translation>Daarmee eindigt je langste lijn.</translation>
    </message>
    <message>
        <source>A passage is one ride across a tile.</source>
        <translation>Een spoorstuk is één rit over een tegel.</translation>
    </message>
    <message>
        <source>Lead each coloured line to the flag of its colour.</source>
        <translation>Leid elke gekleurde lijn naar de vlag van die kleur.</translation>
    </message>
</context>
<context>
    <name>JobsCommand</name>
    <message>
        <source>List the jobs of the Works, one a line.</source>
        <translation>De opdrachten van De Aanleg tonen, één per regel.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its board and a solution.</source>
        <translation>Elke opdracht als een regel JSON geven, met het spelbord en een oplossing.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>Het veld ‘%1’ ontbreekt.</translation>
    </message>
    <message>
        <source>The field “%1” must be a JSON object.</source>
        <translation>Het veld ‘%1’ moet een JSON-object zijn.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>Het veld ‘%1’ moet true of false zijn.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number from %2 to %3.</source>
        <translation>Het veld ‘%1’ moet een geheel getal van %2 tot en met %3 zijn.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>Het veld ‘%1’ moet tekst zijn.</translation>
    </message>
    <message>
        <source>The field “%1” is longer than %2 characters.</source>
        <translation>Het veld ‘%1’ is langer dan %2 tekens.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <translation>Het veld ‘%1’ moet een van deze waarden hebben: %2.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>Het veld ‘%1’ moet een lijst zijn.</translation>
    </message>
    <message>
        <source>The list “%1” must have %2 entries, but it has %3.</source>
        <translation>De lijst ‘%1’ heeft niet het juiste aantal items: %3 in plaats van %2.</translation>
    </message>
    <message>
        <source>It has format version %1, and this Metro reads up to version %2. Please use a newer Metro.</source>
        <translation>Dit bestand komt uit een nieuwere versie van Metro (indeling %1, hoogstens %2). Werk Metro bij.</translation>
    </message>
    <message>
        <source>The field “%1” must be a date.</source>
        <translation>Het veld ‘%1’ moet een datum zijn.</translation>
    </message>
    <message>
        <source>The field “%1” is not a deal number.</source>
        <translation>Het veld ‘%1’ is geen spelnummer.</translation>
    </message>
    <message>
        <source>The field “%1” is not a finished game.</source>
        <translation>Het veld ‘%1’ is geen uitgespeeld spel.</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>It is empty.</source>
        <translation>Dit bestand is leeg.</translation>
    </message>
    <message>
        <source>It is not a Metro file.</source>
        <translation>Dit is geen Metro-bestand.</translation>
    </message>
    <message>
        <source>The data on line %1 is nested too deeply.</source>
        <translation>De gegevens op regel %1 zijn te diep genest.</translation>
    </message>
    <message>
        <source>It is cut off at line %1.</source>
        <translation>Dit bestand breekt af op regel %1.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Dit bestand is beschadigd: regel %1 is geen geldige JSON.</translation>
    </message>
    <message>
        <source>The field “%1” appears a second time on line %2.</source>
        <translation>Het veld ‘%1’ komt op regel %2 een tweede keer voor.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Lay a tile</source>
        <translation>Een tegel leggen</translation>
    </message>
    <message>
        <source>That tile would not touch a yellow line. Choose a square where a yellow train is waiting.</source>
        <translation>Die tegel zou geen gele lijn raken. Kies een veld waar een gele metrowagon wacht.</translation>
    </message>
    <message>
        <source>Finish a line</source>
        <translation>Een lijn afmaken</translation>
    </message>
    <message>
        <source>A line scores when it reaches any station. Lead your longest yellow line back to the edge.</source>
        <translation>Een lijn levert punten op zodra die bij een station aankomt, welk station dan ook. Leid je langste gele lijn terug naar de rand.</translation>
    </message>
    <message>
        <source>No yellow line would end there. Follow your longest line to its open end.</source>
        <translation>Daar zou geen gele lijn eindigen. Volg je langste lijn tot waar die ophoudt.</translation>
    </message>
    <message>
        <source>Six tiles, six points: one each time that the train crosses a tile. Long lines win the game.</source>
        <translation>Zes tegels, zes punten: één voor elke keer dat de wagon over een tegel rijdt. Met lange lijnen win je.</translation>
    </message>
    <message>
        <source>Cross a tile twice</source>
        <translation>Twee keer over een tegel</translation>
    </message>
    <message>
        <source>Every passage counts, even over the same tile. Find the square where a yellow line would cross your tile twice.</source>
        <translation>Elk spoorstuk telt, ook op dezelfde tegel. Zoek het veld waar een gele lijn twee keer over je tegel zou lopen.</translation>
    </message>
    <message>
        <source>No yellow line would cross that tile twice. Point at the end of a line to see where it would go.</source>
        <translation>Geen gele lijn zou twee keer over die tegel lopen. Wijs het einde van een lijn aan om te zien waar die heen zou gaan.</translation>
    </message>
    <message>
        <source>One tile, two passages. Loops are how lines grow long.</source>
        <translation>Eén tegel, twee spoorstukken. Met lussen worden lijnen lang.</translation>
    </message>
    <message>
        <source>Reach the centre</source>
        <translation>Het centrum bereiken</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double. Your longest line is about to be stopped at the edge: take it to the centre.</source>
        <translation>Een lijn die bij het centraal station eindigt, telt dubbel. Je langste lijn dreigt aan de rand te stoppen: breng die naar het centrum.</translation>
    </message>
    <message>
        <source>No yellow line would reach the centre. Follow your longest line to its open end.</source>
        <translation>Zo komt geen gele lijn in het centrum. Volg je langste lijn tot waar die ophoudt.</translation>
    </message>
    <message>
        <source>Double points! But the line is over, so let a short or safe line grow first.</source>
        <translation>Dubbele punten! Maar de lijn is nu af. Laat een korte of veilige lijn dus eerst groeien.</translation>
    </message>
    <message>
        <source>Cut a rival short</source>
        <translation>Een tegenstander dwarszitten</translation>
    </message>
    <message>
        <source>You may build on anybody’s line. Send a blue line to a station while it is still short.</source>
        <translation>Je mag aan ieders lijn bouwen. Stuur een blauwe lijn naar een station nu die lijn nog kort is.</translation>
    </message>
    <message>
        <source>Every blue line would keep running. Look for one whose end is near the edge.</source>
        <translation>Alle blauwe lijnen zouden doorlopen. Zoek er een waarvan het einde dicht bij de rand ligt.</translation>
    </message>
    <message>
        <source>Blue gets a few points now, in place of many later, and that train is gone.</source>
        <translation>Blauw krijgt maar een paar punten en is die wagon kwijt: de lijn had veel meer kunnen opleveren.</translation>
    </message>
    <message>
        <source>Gamble on a draw</source>
        <translation>Een gokje wagen</translation>
    </message>
    <message>
        <source>Your tile would end your long line at a plain station. Draw another: you keep yours, but must lay the new one.</source>
        <translation>Je tegel zou je lange lijn bij een gewoon station laten eindigen. Trek een andere: je houdt de jouwe, maar moet de nieuwe leggen.</translation>
    </message>
    <message>
        <source>Draw when your tile does little for you. The new one can be worse, and you must lay it.</source>
        <translation>Trek als je tegel je weinig oplevert. De nieuwe kan slechter zijn, en je moet hem leggen.</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>Geen korte lijnen</translation>
    </message>
    <message>
        <source>Some squares along the edge have no dot. Try to lay your tile on one of them.</source>
        <translation>Sommige velden langs de rand hebben geen stip. Probeer je tegel op een daarvan te leggen.</translation>
    </message>
    <message>
        <source>That square is allowed. Try an empty square on the edge that has no dot.</source>
        <translation>Op dat veld mag het. Probeer een leeg veld aan de rand zonder stip.</translation>
    </message>
    <message>
        <source>Your own lines can wait. Find the blue line that your tile sends to a station.</source>
        <translation>Je eigen lijnen kunnen wachten. Zoek de blauwe lijn die jouw tegel naar een station stuurt.</translation>
    </message>
    <message>
        <source>See what your tile does on each square. Is it better than an average tile? Lay it or draw.</source>
        <translation>Kijk wat je tegel op elk veld doet. Is hij beter dan een gemiddelde tegel? Leg hem of trek een nieuwe.</translation>
    </message>
    <message>
        <source>This tile does little anywhere. Most others would do more.</source>
        <translation>Deze tegel doet nergens veel. De meeste andere doen meer.</translation>
    </message>
    <message>
        <source>Whatever came, the odds were with you, and you still have your own tile. A computer that never draws wins only one game in three.</source>
        <translation>Wat je ook trok, je kansen waren goed, en je hebt je eigen tegel nog. Een computer die nooit trekt, wint maar één op de drie spellen.</translation>
    </message>
    <message>
        <source>On one square, this tile makes a yellow line much longer. Don’t gamble that away.</source>
        <translation>Op één veld maakt deze tegel een gele lijn veel langer. Laat die kans niet lopen.</translation>
    </message>
    <message>
        <source>A good tile is for now: its square may be gone next turn. A computer that always draws also wins only one game in three.</source>
        <translation>Een goede tegel leg je meteen: het veld kan straks bezet zijn. Ook een computer die altijd trekt, wint maar één op de drie spellen.</translation>
    </message>
    <message>
        <source>Only one tile is still hidden, so Blue holds it: it is shown below. Two squares are left. Which one can you leave to Blue?</source>
        <translation>Er is nog maar één tegel verborgen, dus blauw heeft hem: je ziet hem hieronder. Er zijn nog twee velden. Welk veld kun je aan blauw overlaten?</translation>
    </message>
    <message>
        <source>Your line is under way. A tile always goes along the edge or beside another tile. It cannot be turned: its red arrow points up.</source>
        <translation>Je lijn is begonnen. Een tegel komt altijd langs de rand of tegen een andere tegel. Je mag hem niet draaien: de rode pijl wijst omhoog.</translation>
    </message>
    <message>
        <source>Keep that tile for later. Press “Draw instead” first.</source>
        <translation>Bewaar die tegel voor later. Klik eerst op ‘Liever trekken’.</translation>
    </message>
    <message>
        <source>Refused! A line across a single tile is allowed only when the tile fits nowhere else. The game ends when every line has ended, and the most points win. You are ready to play.</source>
        <translation>Dat mag niet! Een lijn over één tegel mag alleen als de tegel nergens anders past. Het spel is uit als alle lijnen af zijn, en wie de meeste punten heeft, wint. Nu kun je spelen.</translation>
    </message>
    <message>
        <source>That line has room to grow. Halfway through a game, a line that waits on the edge gains under 3 more points, and one further in about 10.</source>
        <translation>Die lijn heeft ruimte om te groeien. Halverwege het spel krijgt een lijn aan de rand er nog geen 3 punten bij, en een lijn verder naar binnen ongeveer 10.</translation>
    </message>
    <message>
        <source>Finish a line, or wait?</source>
        <translation>Een lijn afmaken, of wachten?</translation>
    </message>
    <message>
        <source>Your tile could finish a yellow line. Is that the best that it can do?</source>
        <translation>Je tegel kan een gele lijn afmaken. Is dat het beste wat hij kan doen?</translation>
    </message>
    <message>
        <source>See what that line would bring now, and how much room it has left.</source>
        <translation>Kijk wat die lijn nu zou opleveren, en hoeveel ruimte die nog heeft.</translation>
    </message>
    <message>
        <source>That line keeps its future. A computer that finishes a line whenever it can loses 99 games in 100.</source>
        <translation>Die lijn kan nog groeien. Een computer die een lijn afmaakt zodra het kan, verliest 99 van de 100 spellen.</translation>
    </message>
    <message>
        <source>Waiting is for lines with room to grow. This one was worth more now than later.</source>
        <translation>Wachten loont als een lijn ruimte heeft om te groeien. Deze was nu meer waard dan later.</translation>
    </message>
    <message>
        <source>Where should a line wait?</source>
        <translation>Waar laat je een lijn wachten?</translation>
    </message>
    <message>
        <source>Several squares lengthen a yellow line. See where each would wait next, and choose.</source>
        <translation>Op meerdere velden wordt een gele lijn langer. Kijk waar die daarna zou wachten, en kies.</translation>
    </message>
    <message>
        <source>Whose lines matter?</source>
        <translation>Welke lijnen tellen?</translation>
    </message>
    <message>
        <source>Follow all four tracks of your tile. On which square does it do most for you?</source>
        <translation>Volg alle vier de sporen van je tegel. Op welk veld heb je er het meest aan?</translation>
    </message>
    <message>
        <source>A square that lengthens a yellow line may do even more for a blue one.</source>
        <translation>Een veld dat een gele lijn verlengt, kan een blauwe lijn nog meer helpen.</translation>
    </message>
    <message>
        <source>A point that Blue never gets is worth as much as one of yours. A computer that spares its opponent’s lines wins 1 game in 100.</source>
        <translation>Een punt dat Blauw nooit krijgt, is evenveel waard als een punt van jou. Een computer die de lijnen van de tegenstander spaart, wint 1 van de 100 spellen.</translation>
    </message>
    <message>
        <source>What a tile gives to Blue counts against what it gives to you.</source>
        <translation>Wat een tegel aan Blauw geeft, gaat af van wat hij jou geeft.</translation>
    </message>
    <message>
        <source>Draw or keep?</source>
        <translation>Trekken of leggen?</translation>
    </message>
    <message>
        <source>The centre: now or later?</source>
        <translation>Het centrum: nu of later?</translation>
    </message>
    <message>
        <source>Your tile could take a yellow line to the centre, where it scores double. Is that the best that it can do?</source>
        <translation>Je tegel kan een gele lijn naar het centrum brengen, waar die dubbel telt. Is dat het beste wat hij kan doen?</translation>
    </message>
    <message>
        <source>That line can still grow. Let it run, and look for a better use of your tile.</source>
        <translation>Die lijn kan nog groeien. Laat die doorlopen en zoek iets beters voor je tegel.</translation>
    </message>
    <message>
        <source>Count what that line would score at the centre. Could it hope for more?</source>
        <translation>Tel wat die lijn in het centrum zou opleveren. Zit er meer in?</translation>
    </message>
    <message>
        <source>The centre will be there later. Early in a game, a line with room to grow seldom belongs there.</source>
        <translation>Het centrum is er later ook nog. Vroeg in het spel hoort een lijn die nog kan groeien daar zelden thuis.</translation>
    </message>
    <message>
        <source>Those points are safe. The centre pays when a line is long, or in danger.</source>
        <translation>Die punten zijn binnen. Het centrum loont als een lijn lang is of gevaar loopt.</translation>
    </message>
    <message>
        <source>The last two tiles</source>
        <translation>De laatste twee tegels</translation>
    </message>
    <message>
        <source>Follow the lines through the hidden tile, on the square that you would leave.</source>
        <translation>Volg de lijnen over de verborgen tegel, op het veld dat je zou overlaten.</translation>
    </message>
    <message>
        <source>At the end you can count instead of guessing. The square that you leave matters as much as the one that you take.</source>
        <translation>Aan het eind kun je tellen in plaats van gokken. Het veld dat je overlaat, telt even zwaar als het veld dat je neemt.</translation>
    </message>
    <message>
        <source>Compare all the yellow lines that you can lengthen. Which one would have the most room to grow, away from the stations on the edge?</source>
        <translation>Vergelijk alle gele lijnen die je kunt verlengen. Welke krijgt de meeste ruimte, weg van de stations aan de rand?</translation>
    </message>
    <message>
        <source>You play yellow. Your stations are marked with a circle. Lay your tile on a dotted square next to one of them.</source>
        <translation>Jij speelt met geel. Op jouw stations staat een rondje. Leg je tegel op een veld met een stip, naast een van die stations.</translation>
    </message>
    <message>
        <source>Each train leaves only once. Let your own line run, and look for a better use of your tile.</source>
        <translation>Elke wagon vertrekt maar één keer. Laat je eigen lijn doorlopen en zoek iets beters voor je tegel.</translation>
    </message>
</context>
<context>
    <name>LibraryFile</name>
    <message>
        <source>Metro’s library was damaged or missing, so its copy of %1 has taken its place.</source>
        <translation>De bibliotheek van Metro was beschadigd of ontbrak. De kopie van %1 komt ervoor in de plaats.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as “%1”.</source>
        <translation>Een beschadigde bibliotheek is opzijgezet als ‘%1’.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Let computers play each other, changing seats on the same deals.</source>
        <translation>Laat computers tegen elkaar spelen. Ze krijgen dezelfde tegels en wisselen van plaats.</translation>
    </message>
    <message>
        <source>Two to six of: %1.</source>
        <translation>Twee tot zes van: %1.</translation>
    </message>
    <message>
        <source>The number of games (default: 100).</source>
        <translation>Het aantal spellen (standaard: 100).</translation>
    </message>
    <message>
        <source>Save every game in this folder.</source>
        <translation>Sla elk spel op in deze map.</translation>
    </message>
    <message>
        <source>Tiles may be rotated.</source>
        <translation>Tegels mogen worden gedraaid.</translation>
    </message>
    <message>
        <source>Tiles in hand: 1, 2 or 3.</source>
        <translation>Tegels in de hand: 1, 2 of 3.</translation>
    </message>
    <message>
        <source>lastResort, drawnTile or allowed.</source>
        <translation>lastResort, drawnTile of allowed.</translation>
    </message>
    <message>
        <source>--players takes two to six levels, with commas and no spaces between them.</source>
        <translation>--players verwacht twee tot zes niveaus, met komma’s en zonder spaties ertussen.</translation>
    </message>
    <message>
        <source>--short-lines takes lastResort, drawnTile or allowed.</source>
        <translation>--short-lines verwacht lastResort, drawnTile of allowed.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in %1 s, with 95% intervals:</source>
        <translation>
            <numerusform>%Ln spel in %1 s, met 95%-intervallen:</numerusform>
            <numerusform>%Ln spellen in %1 s, met 95%-intervallen:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2% of the games and scores %3 on average</source>
        <translation>%1 wint %2% van de spellen en scoort gemiddeld %3</translation>
    </message>
    <message>
        <source>Play short games, on boards that are already begun.</source>
        <translation>Korte spellen spelen, op een spelbord waarop al tegels liggen.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>&amp;Niet opslaan</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Computer %1</source>
        <translation>Computer %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Speler %1</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Gevorderd</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meester</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s)</source>
        <translation>
            <numerusform>%n spoorstuk</numerusform>
            <numerusform>%n spoorstukken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in hand</source>
        <translation>
            <numerusform>%n tegel in de hand</numerusform>
            <numerusform>%n tegels in de hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standaardregels</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 is aan de beurt</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wint!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 delen de overwinning!</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s).</source>
        <translation>
            <numerusform>%1 heeft %n punt.</numerusform>
            <numerusform>%1 heeft %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 trekt een tegel</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 legt een tegel op %2</translation>
    </message>
    <message>
        <source>Here the tile touches nobody’s line.</source>
        <translation>Hier raakt de tegel geen enkele lijn.</translation>
    </message>
    <message numerus="yes">
        <source>No train has reached this track of %n passage(s).</source>
        <translation>
            <numerusform>Nog geen wagon heeft dit traject van %n spoorstuk bereikt.</numerusform>
            <numerusform>Nog geen wagon heeft dit traject van %n spoorstukken bereikt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, central station.</source>
        <translation>%1, centraal station.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tegel.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, leeg.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>boven</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>onder</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Track from the %1 to the %2.</source>
        <translation>Spoor van %1 naar %2.</translation>
    </message>
    <message>
        <source>+%1 for %2</source>
        <translation>+%1 voor %2</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station: %2 × 2 = %3 for %4.</source>
        <translation>Lijn %1 bereikt het centraal station: %2 × 2 = %3 voor %4.</translation>
    </message>
    <message>
        <source>The %1 line reaches a station: %2, so %3 for %4.</source>
        <translation>Lijn %1 bereikt een station: %2, dus %3 voor %4.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (%2) grows to %n passage(s).</source>
        <translation>
            <numerusform>Lijn %1 (%2) groeit tot %n spoorstuk.</numerusform>
            <numerusform>Lijn %1 (%2) groeit tot %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, station %2, belongs to nobody and scores nothing.</source>
        <translation>Station %1 (nr. %2) is van niemand en levert niets op.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (no. %4, %2) has %n passage(s) so far and goes on at %3.</source>
        <translation>
            <numerusform>Lijn %1 (nr. %4, %2) telt %n spoorstuk en gaat verder op %3.</numerusform>
            <numerusform>Lijn %1 (nr. %4, %2) telt %n spoorstukken en gaat verder op %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lays a drawn tile on %2</source>
        <translation>%1 trekt en legt op %2</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>%1 voorsprong</translation>
    </message>
    <message>
        <source>%1, same team</source>
        <translation>%1, zelfde team</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Voorsprong: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 have %n point(s) together.</source>
        <translation>
            <numerusform>%1 hebben samen %n punt.</numerusform>
            <numerusform>%1 hebben samen %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 winnen!</translation>
    </message>
    <message>
        <source>In teams (house rule)</source>
        <translation>In teams (huisregel)</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Geel</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranje</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Paars</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Zwart</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 geeft op</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Computer, niveau %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>French rules</source>
        <translation>Franse spelregels</translation>
    </message>
    <message>
        <source>Dutch rules</source>
        <translation>Nederlandse spelregels</translation>
    </message>
    <message>
        <source>Tiles may be turned</source>
        <translation>Tegels mogen draaien</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Kort spel (huisregel)</translation>
    </message>
    <message>
        <source>The job is done</source>
        <translation>De opdracht is af</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station after %2.</source>
        <translation>Lijn %1 bereikt na %2 het centraal station.</translation>
    </message>
    <message>
        <source>The %1 line arrives at %2 after %3.</source>
        <translation>Lijn %1 komt na %3 aan bij %2.</translation>
    </message>
    <message>
        <source>The %1 line has %2 so far and goes on at %3.</source>
        <translation>Lijn %1 heeft nu %2 en gaat verder op %3.</translation>
    </message>
    <message>
        <source>All in one team (house rule)</source>
        <translation>Allemaal samen (huisregel)</translation>
    </message>
</context>
<context>
    <name>PeopleCommand</name>
    <message>
        <source>List the people who play at this computer.</source>
        <translation>Toon de mensen die op deze computer spelen.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Daily deals finished: %2.</source>
        <translation>Puzzels opgelost: %1. Spellen van de dag uitgespeeld: %2.</translation>
    </message>
</context>
<context>
    <name>PeopleDialogs</name>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
    <message>
        <source>There is nobody to merge with. Two people who have played in the same game cannot be one person.</source>
        <translation>Er is niemand om mee samen te voegen. Twee mensen die in hetzelfde spel speelden, kunnen niet één persoon zijn.</translation>
    </message>
    <message>
        <source>Is %1 here a second time? Choose the other one. Their games, stars, medals and puzzles go to %1, and the rating is worked out again. This cannot be undone.</source>
        <translation>Staat %1 hier twee keer? Kies de andere persoon. Die spellen, sterren, medailles en puzzels gaan naar %1, en de speelsterkte wordt opnieuw berekend. Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Samenvoegen</translation>
    </message>
    <message>
        <source>Merge Two People</source>
        <translation>Twee personen samenvoegen</translation>
    </message>
    <message>
        <source>The backup has brought somebody called %1, and that name was here already. Are they the same person? Merging them cannot be undone.</source>
        <translation>In de back-up staat iemand die %1 heet, en die naam was hier al. Is dat dezelfde persoon? Samenvoegen kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Allebei houden</translation>
    </message>
    <message>
        <source>Erase %1, with their rating, medals and puzzles? Their games go too, finished or not, unless another person played in them. There, only the name goes.

This cannot be undone. Backups that you have made, saved games and the files of earlier versions of Metro still hold the name.</source>
        <translation>Wil je %1 wissen, met de speelsterkte, de medailles en de puzzels? De spellen verdwijnen ook, af of niet, behalve als er iemand anders meespeelde. Daar verdwijnt alleen de naam.

Dit kun je niet ongedaan maken. In je back-ups, opgeslagen spellen en de bestanden van eerdere versies van Metro blijft de naam staan.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Wissen</translation>
    </message>
    <message>
        <source>Somebody else is already called %2. Rename %1 all the same? They stay two people, and each keeps their own games.</source>
        <translation>Iemand anders heet al %2. Wil je de naam van %1 toch veranderen? Het blijven twee personen, elk met eigen spellen.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Naam &amp;veranderen</translation>
    </message>
    <message>
        <source>Name and Portrait</source>
        <translation>Naam en portret</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Samenvoegen…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Wissen…</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message numerus="yes">
        <source>%n mistake(s) from your games to put right today.</source>
        <translation>
            <numerusform>Vandaag kun je %n fout uit je spellen verbeteren.</numerusform>
            <numerusform>Vandaag kun je %n fouten uit je spellen verbeteren.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, up to three of your mistakes come back here until you have learnt them.</source>
        <translation>Na elk spel komen hier tot drie van je fouten terug, tot je ze niet meer maakt.</translation>
    </message>
    <message>
        <source>You have learnt this one, and it will not come back.</source>
        <translation>Deze ken je nu, en die komt niet meer terug.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Deze stelling komt morgen terug.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Deze stelling komt over %n dag terug.</numerusform>
            <numerusform>Deze stelling komt over %n dagen terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, puzzel %2</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your games will come back.</source>
        <translation>
            <numerusform>%n fout uit je spellen komt nog terug.</numerusform>
            <numerusform>%n fouten uit je spellen komen nog terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next practice is tomorrow.</source>
        <translation>Morgen oefen je weer.</translation>
    </message>
    <message numerus="yes">
        <source>Your next practice is in %n day(s).</source>
        <translation>
            <numerusform>Over %n dag oefen je weer.</numerusform>
            <numerusform>Over %n dagen oefen je weer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>FILE --output OUT.pdf</source>
        <translation>BESTAND --output UIT.pdf</translation>
    </message>
    <message>
        <source>Write the score sheet as a PDF.</source>
        <translation>Schrijf het scoreblad als PDF.</translation>
    </message>
    <message>
        <source>The file to write. A name in .png or .svg gives the board alone.</source>
        <translation>Het te schrijven bestand. Eindigt de naam op .png of .svg, dan krijg je alleen het spelbord.</translation>
    </message>
    <message>
        <source>a4 or letter (default: as usual in your country).</source>
        <translation>a4 of letter (standaard: wat in je land gebruikelijk is).</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Geef met --output het te schrijven bestand op.</translation>
    </message>
    <message>
        <source>It is the save itself.</source>
        <translation>Dit bestand is het opgeslagen spel zelf.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper verwacht a4 of letter.</translation>
    </message>
    <message>
        <source>Lay the page on its side.</source>
        <translation>Gebruik een liggende pagina.</translation>
    </message>
    <message>
        <source>Use large type and little ink.</source>
        <translation>Gebruik grote letters en weinig inkt.</translation>
    </message>
    <message>
        <source>This command cannot read standard input.</source>
        <translation>Deze opdracht kan de standaardinvoer niet lezen.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>First steps</source>
        <translation>Eerste stappen</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Het centrum</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Lussen</translation>
    </message>
    <message>
        <source>Two lines, one tile</source>
        <translation>Twee lijnen, één tegel</translation>
    </message>
    <message>
        <source>Cutting off</source>
        <translation>Dwarszitten</translation>
    </message>
    <message>
        <source>Draw or keep</source>
        <translation>Trekken of niet</translation>
    </message>
    <message>
        <source>The last resort</source>
        <translation>De laatste uitweg</translation>
    </message>
    <message>
        <source>Grand works</source>
        <translation>Grote werken</translation>
    </message>
    <message>
        <source>Terminus</source>
        <translation>Eindstation</translation>
    </message>
    <message>
        <source>Lead your yellow lines to a station.</source>
        <translation>Breng je gele lijnen naar een station.</translation>
    </message>
    <message>
        <source>A line that ends at the centre scores double.</source>
        <translation>Een lijn die in het centrum eindigt, telt dubbel.</translation>
    </message>
    <message>
        <source>A tile counts each time that the train crosses it.</source>
        <translation>Een tegel telt elke keer dat de wagon erover rijdt.</translation>
    </message>
    <message>
        <source>One tile can carry two of your lines.</source>
        <translation>Over één tegel kunnen twee van je lijnen lopen.</translation>
    </message>
    <message>
        <source>End a blue line before it grows.</source>
        <translation>Sluit een blauwe lijn af voordat die langer wordt.</translation>
    </message>
    <message>
        <source>A draw also changes who gets the next tiles.</source>
        <translation>Door te trekken bepaal je ook wie de volgende tegels krijgt.</translation>
    </message>
    <message>
        <source>A tile that fits nowhere else may make a short line.</source>
        <translation>Een tegel die nergens anders past, mag een korte lijn maken.</translation>
    </message>
    <message>
        <source>Make the tiles work for three lines or more.</source>
        <translation>Gebruik de tegels voor drie of meer lijnen.</translation>
    </message>
    <message>
        <source>Think several turns ahead.</source>
        <translation>Denk een paar beurten vooruit.</translation>
    </message>
    <message>
        <source>Win by %1 against perfect defence.</source>
        <translation>Win met %1 verschil van een perfecte tegenstander.</translation>
    </message>
    <message>
        <source>Lay all your tiles, in any order, and score %1.</source>
        <translation>Leg al je tegels, in welke volgorde je wilt, en haal %1.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Puzzel %1 van %2</translation>
    </message>
    <message>
        <source>The idea was to draw first, which saves your tile and changes who gets the next ones.</source>
        <translation>Het idee was eerst te trekken: zo bewaar je je tegel en verandert wie de volgende tegels krijgt.</translation>
    </message>
    <message>
        <source>The idea was to end the %1 line on %2, so that it brings Blue only %3.</source>
        <translation>Het idee was lijn %1 op %2 af te sluiten, zodat die Blauw maar %3 oplevert.</translation>
    </message>
    <message>
        <source>The idea was to take %1 before Blue could.</source>
        <translation>Het idee was %1 te nemen voordat Blauw dat kon.</translation>
    </message>
    <message>
        <source>The idea was to begin on %1. Against the best defence, the %2 line then brings you %3.</source>
        <translation>Het idee was op %1 te beginnen. Tegen de beste verdediging levert lijn %2 je dan %3 op.</translation>
    </message>
    <message>
        <source>The idea was to leave a tile no other square, so that it may make a short line on %1.</source>
        <translation>Het idee was een tegel geen ander veld te laten, zodat hij op %1 een korte lijn mag maken.</translation>
    </message>
    <message numerus="yes">
        <source>The idea was to make the same few tiles finish %n line(s) of yours.</source>
        <translation>
            <numerusform>Het idee was met dezelfde paar tegels %n van je lijnen af te maken.</numerusform>
            <numerusform>Het idee was met dezelfde paar tegels %n van je lijnen af te maken.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line to the centre the long way round, where it scores double: %2.</source>
        <translation>Het idee was lijn %1 met een omweg naar het centrum te brengen, waar die dubbel telt: %2.</translation>
    </message>
    <message>
        <source>The idea was to send the %1 line over the same tiles again and again, for %2.</source>
        <translation>Het idee was lijn %1 steeds weer over dezelfde tegels te sturen, voor %2.</translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line over %2 before it ends, for %3.</source>
        <translation>Het idee was lijn %1 over %2 te leiden voor die eindigt, voor %3.</translation>
    </message>
</context>
<context>
    <name>PuzzlesCommand</name>
    <message>
        <source>List the puzzles, one a line.</source>
        <translation>De puzzels opsommen, één per regel.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its position.</source>
        <translation>Elke puzzel als een regel JSON geven, met de stelling.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>--name NAME [FILE…]</source>
        <translation>--name NAAM [BESTAND…]</translation>
    </message>
    <message>
        <source>Rate a person from finished games, oldest first.</source>
        <translation>Iemands speelsterkte berekenen uit uitgespeelde spellen, het oudste eerst.</translation>
    </message>
    <message>
        <source>The person’s name in the games.</source>
        <translation>De naam van de persoon in de spellen.</translation>
    </message>
    <message>
        <source>Name the person with --name.</source>
        <translation>Geef de persoon op met --name.</translation>
    </message>
    <message>
        <source>It is no duel against a computer.</source>
        <translation>Dit spel is geen duel tegen de computer.</translation>
    </message>
    <message>
        <source>With help, changed seats or a known deal, only a loss counts.</source>
        <translation>Met hulp, na een spelerswissel of met bekende tegels telt alleen verlies.</translation>
    </message>
    <message>
        <source>Next opponent: %1 (%2).</source>
        <translation>Volgende tegenstander: %1 (%2).</translation>
    </message>
    <message>
        <source>“%1” does not count. %2</source>
        <translation>‘%1’ telt niet mee. %2</translation>
    </message>
    <message>
        <source>No person in it has that name.</source>
        <translation>Niemand in dit spel heet zo.</translation>
    </message>
    <message>
        <source>Several people in it have that name.</source>
        <translation>Meerdere mensen in dit spel heten zo.</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>Dit spel is niet uitgespeeld.</translation>
    </message>
    <message>
        <source>It is a game that came before.</source>
        <translation>Dit spel is al eerder genoemd.</translation>
    </message>
</context>
<context>
    <name>RatingText</name>
    <message numerus="yes">
        <source>Rating %1 ± %2, from %Ln game(s).</source>
        <translation>
            <numerusform>Speelsterkte %1 ± %2, na %Ln spel.</numerusform>
            <numerusform>Speelsterkte %1 ± %2, na %Ln spellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ster</numerusform>
            <numerusform>%n sterren</numerusform>
        </translation>
    </message>
    <message>
        <source>A win without help earns a star, a win by %1 points two, and by %2 three.</source>
        <translation>Winst zonder hulp levert een ster op, met %1 punten verschil twee, met %2 drie.</translation>
    </message>
    <message>
        <source>No rating yet. The duels of “Play alone” count.</source>
        <translation>Nog geen speelsterkte. De duels van ‘Alleen spelen’ tellen mee.</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Vóór je vijfde tegel kost opgeven niets.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your first rating will be %1.</source>
        <translation>Opgeven telt als verlies, en je eerste speelsterkte wordt %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will stay at %1.</source>
        <translation>Opgeven telt als verlies, en je speelsterkte blijft %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will go from %1 to %2.</source>
        <translation>Opgeven telt als verlies, en je speelsterkte gaat van %1 naar %2.</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Nog geen speelsterkte</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Voorlopige speelsterkte %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Speelsterkte %1</translation>
    </message>
    <message>
        <source>Only a loss could have moved it in this duel.</source>
        <translation>In dit duel kon alleen verlies je speelsterkte veranderen.</translation>
    </message>
    <message>
        <source>Your first rating follows from the margin of this duel.</source>
        <translation>Je eerste speelsterkte volgt uit het puntenverschil in dit duel.</translation>
    </message>
    <message>
        <source>Your rating stays where it was.</source>
        <translation>Je speelsterkte blijft gelijk.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>een gelijkspel</translation>
    </message>
    <message>
        <source>a win by %1</source>
        <translation>winst met %1 verschil</translation>
    </message>
    <message>
        <source>a loss by %1</source>
        <translation>verlies met %1 verschil</translation>
    </message>
    <message>
        <source>Your rating expected %1.</source>
        <translation>Je speelsterkte voorspelde %1.</translation>
    </message>
    <message>
        <source>You did better, so it rises.</source>
        <translation>Je deed het beter, dus je stijgt.</translation>
    </message>
    <message>
        <source>You did less well, so it falls.</source>
        <translation>Je deed het minder goed, dus je daalt.</translation>
    </message>
    <message>
        <source>Counting your duels with help, %1 suits you now.</source>
        <translation>Met je duels met hulp erbij past %1 nu bij je.</translation>
    </message>
    <message>
        <source>Allowing for the tiles and for how %1 played, this counts as %2.</source>
        <translation>Gezien de tegels en het spel van %1 telt dit als %2.</translation>
    </message>
    <message>
        <source>Your rating shows as 0 until you have made up for your losses.</source>
        <translation>Je speelsterkte staat op 0 tot je je verliezen hebt goedgemaakt.</translation>
    </message>
    <message numerus="yes">
        <source>The figure is provisional for %n more duel(s).</source>
        <translation>
            <numerusform>De speelsterkte is nog %n duel voorlopig.</numerusform>
            <numerusform>De speelsterkte is nog %n duels voorlopig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>The pile is empty.</source>
        <translation>De voorraad is op.</translation>
    </message>
    <message>
        <source>The drawn tile must be laid first.</source>
        <translation>Leg eerst de getrokken tegel.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <translation>De speler heeft die tegel niet in de hand.</translation>
    </message>
    <message>
        <source>Tiles may not be rotated in this game.</source>
        <translation>In dit spel mag je tegels niet draaien.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Dat veld ligt niet op het spelbord.</translation>
    </message>
    <message>
        <source>No tile can go on the central station.</source>
        <translation>Op het centraal station kan geen tegel liggen.</translation>
    </message>
    <message>
        <source>That square already has a tile.</source>
        <translation>Op dat veld ligt al een tegel.</translation>
    </message>
    <message>
        <source>A tile must touch the edge of the board or the side of another tile.</source>
        <translation>Een tegel moet langs de rand van het spelbord of met een zijkant tegen een andere tegel liggen.</translation>
    </message>
    <message>
        <source>A tile may not make a short line: from station to station across one tile.</source>
        <translation>Een tegel mag geen korte lijn maken: van station naar station over één tegel.</translation>
    </message>
</context>
<context>
    <name>RestoreCommand</name>
    <message>
        <source>FILE</source>
        <translation>BESTAND</translation>
    </message>
    <message>
        <source>Add a backup to what is here.</source>
        <translation>Voeg een back-up toe aan wat er al is.</translation>
    </message>
    <message>
        <source>Two people are now called %1. If they are one, merge them on their page in the window.</source>
        <translation>Twee personen heten nu %1. Is dat dezelfde persoon, voeg ze dan samen op hun pagina in het venster.</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>FILE</source>
        <translation>BESTAND</translation>
    </message>
    <message>
        <source>Judge each move of a game.</source>
        <translation>Beoordeel elke zet van een spel.</translation>
    </message>
    <message>
        <source>%1: points lost %2, luck of the tiles %3</source>
        <translation>%1: gemiste punten %2, geluk met de tegels %3</translation>
    </message>
    <message>
        <source>A job has no review.</source>
        <translation>Een opdracht heeft geen analyse.</translation>
    </message>
</context>
<context>
    <name>SaveFormat</name>
    <message>
        <source>It is not a Metro save: its field “format” must be “metro-save”.</source>
        <translation>Dit bestand is geen opgeslagen Metro-spel: het veld ‘format’ moet ‘metro-save’ zijn.</translation>
    </message>
    <message>
        <source>It uses the unknown rule “%1”.</source>
        <translation>Dit bestand gebruikt een onbekende regel: ‘%1’.</translation>
    </message>
    <message>
        <source>The field “%1” is not the code of a tile.</source>
        <translation>Het veld ‘%1’ is niet de code van een tegel.</translation>
    </message>
    <message>
        <source>The tile at “%1” appears more often than it does in the box.</source>
        <translation>De tegel bij ‘%1’ komt vaker voor dan in de doos.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>Zet %1 kan niet worden gespeeld. %2</translation>
    </message>
    <message>
        <source>The colour at “%1” is already another player’s.</source>
        <translation>De kleur bij ‘%1’ is al van een andere speler.</translation>
    </message>
    <message>
        <source>The teams in “%1” must be of equal size, two or more, and take the seats in turn.</source>
        <translation>De teams in ‘%1’ moeten even groot zijn, minstens twee spelers tellen en om en om zitten.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message numerus="yes">
        <source>Game in progress: standings after %n tile(s)</source>
        <translation>
            <numerusform>Spel nog bezig: stand na %n tegel</numerusform>
            <numerusform>Spel nog bezig: stand na %n tegels</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores, tile by tile</source>
        <translation>De scores, tegel na tegel</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Hoogtepunten</translation>
    </message>
</context>
<context>
    <name>SeriesSheet</name>
    <message>
        <source>Final ranking</source>
        <translation>Eindstand</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tussenstand</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Hoogtepunten</translation>
    </message>
    <message>
        <source>The networks</source>
        <translation>De metronetten</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 van %2</translation>
    </message>
</context>
<context>
    <name>SeriesTable</name>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
    <message>
        <source>Of which head start</source>
        <translation>Waarvan voorsprong</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnen rondes</translation>
    </message>
    <message>
        <source>Team total</source>
        <translation>Per team</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Place points</source>
        <translation>Plaatspunten</translation>
    </message>
    <message>
        <source>Head starts in all</source>
        <translation>Voorsprong in totaal</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Game %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Ronde %1 van %2</translation>
    </message>
    <message>
        <source>The series has just begun</source>
        <translation>De wedstrijd is net begonnen</translation>
    </message>
    <message>
        <source>%1 share the series!</source>
        <translation>%1 winnen samen de wedstrijd!</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 staan samen bovenaan</translation>
    </message>
    <message>
        <source>%1 win the series!</source>
        <translation>%1 winnen de wedstrijd!</translation>
    </message>
    <message>
        <source>%1 lead the series</source>
        <translation>%1 staan voor</translation>
    </message>
    <message>
        <source>%1 wins the series!</source>
        <translation>%1 wint de wedstrijd!</translation>
    </message>
    <message>
        <source>%1 leads the series</source>
        <translation>%1 staat voor</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) out of %1</source>
        <translation>
            <numerusform>Na %n van de %1 rondes</numerusform>
            <numerusform>Na %n van de %1 rondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s) in game %3.</source>
        <translation>
            <numerusform>Langste lijn: %1 (%2), met %n spoorstuk in ronde %3.</numerusform>
            <numerusform>Langste lijn: %1 (%2), met %n spoorstukken in ronde %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Hoogste score: %1 haalde %n punt in ronde %2.</numerusform>
            <numerusform>Hoogste score: %1 haalde %n punten in ronde %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 in a series of %2</source>
        <translation>Ronde %1 in een wedstrijd van %2 rondes</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Ronde %1 van een wedstrijd</translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2, which makes %3 with the head start.</source>
        <translation>
            <numerusform>Hoogste score: %1 haalde %n punt in ronde %2, en dus %3 met de voorsprong erbij.</numerusform>
            <numerusform>Hoogste score: %1 haalde %n punten in ronde %2, en dus %3 met de voorsprong erbij.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game, head starts aside: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Hoogste score zonder voorsprong: %1 haalde %n punt in ronde %2.</numerusform>
            <numerusform>Hoogste score zonder voorsprong: %1 haalde %n punten in ronde %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Built the longest line: %n passage(s).</source>
        <translation>
            <numerusform>Bouwde de langste lijn: %n spoorstuk.</numerusform>
            <numerusform>Bouwde de langste lijn: %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought the most lines to the centre: %1.</source>
        <translation>Bracht de meeste lijnen naar het centraal station: %1.</translation>
    </message>
    <message>
        <source>Won the most games: %1.</source>
        <translation>Won de meeste rondes: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Improved most: %n point(s) more in the last game than in the first.</source>
        <translation>
            <numerusform>Ging het meest vooruit: %n punt meer in de laatste ronde dan in de eerste.</numerusform>
            <numerusform>Ging het meest vooruit: %n punten meer in de laatste ronde dan in de eerste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n game(s).</source>
        <translation>
            <numerusform>Won %n ronde.</numerusform>
            <numerusform>Won %n rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %n line(s) to the centre.</source>
        <translation>
            <numerusform>Bracht %n lijn naar het centraal station.</numerusform>
            <numerusform>Bracht %n lijnen naar het centraal station.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built a line of %n passage(s).</source>
        <translation>
            <numerusform>Bouwde een lijn van %n spoorstuk.</numerusform>
            <numerusform>Bouwde een lijn van %n spoorstukken.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table changed, so place points decide, and then games won. A game gives %1 for beating everybody, 0 for beating nobody, and a share in between. A missed game counts as the average, %2.</source>
        <translation>De spelers zijn gewisseld, dus de plaatspunten beslissen, en daarna de gewonnen rondes. Een ronde geeft %1 punten als je iedereen verslaat, 0 als je niemand verslaat, en daartussen een deel. Een gemiste ronde telt als het gemiddelde, %2.</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s)</source>
        <translation>
            <numerusform>Na %n ronde</numerusform>
            <numerusform>Na %n rondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Patterns on the lines</source>
        <translation>Patronen op de lijnen</translation>
    </message>
    <message>
        <source>Dots where my tile can go</source>
        <translation>Stippen waar mijn tegel mag</translation>
    </message>
    <message>
        <source>Show what my tile would do</source>
        <translation>Tonen wat mijn tegel zou doen</translation>
    </message>
    <message>
        <source>Light the line that I point at</source>
        <translation>Aangewezen lijn laten oplichten</translation>
    </message>
    <message>
        <source>Mark the others’ last tiles</source>
        <translation>Laatste tegels markeren</translation>
    </message>
    <message>
        <source>Forecast (counts as help)</source>
        <translation>Voorspelling (telt als hulp)</translation>
    </message>
    <message>
        <source>Show the tiles left</source>
        <translation>Overige tegels tonen</translation>
    </message>
    <message>
        <source>Show the last moves</source>
        <translation>Laatste zetten tonen</translation>
    </message>
    <message>
        <source>Show the list of lines</source>
        <translation>Lijst met lijnen tonen</translation>
    </message>
    <message>
        <source>Turn timer:</source>
        <translation>Bedenktijd:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Half a minute</source>
        <translation>Halve minuut</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>Eén minuut</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>Twee minuten</translation>
    </message>
    <message>
        <source>Colours:</source>
        <translation>Kleuren:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoog contrast</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Tekstgrootte:</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groot</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Heel groot</translation>
    </message>
    <message>
        <source>Twice as large</source>
        <translation>Dubbel zo groot</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Volume:</source>
        <translation>Volume:</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Zacht</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animatie:</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Open hands between people</source>
        <translation>Open tegels tussen mensen</translation>
    </message>
    <message>
        <source>The characters speak</source>
        <translation>De personages praten</translation>
    </message>
</context>
<context>
    <name>SheetLines</name>
    <message>
        <source>Lines</source>
        <translation>Lijnen</translation>
    </message>
    <message>
        <source>×2: ends at the central station</source>
        <translation>×2: eindigt bij het centraal station</translation>
    </message>
    <message>
        <source>…: still running</source>
        <translation>…: nog onderweg</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Lijn</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Spoorstukken</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
</context>
<context>
    <name>SheetRanking</name>
    <message>
        <source>Final ranking</source>
        <translation>Eindstand</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tussenstand</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>ShowCommand</name>
    <message>
        <source>FILE</source>
        <translation>BESTAND</translation>
    </message>
    <message>
        <source>Print the board, the scores and the lines.</source>
        <translation>Toon het spelbord, de scores en de lijnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tegel in de voorraad</numerusform>
            <numerusform>%n tegels in de voorraad</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>top</source>
        <translation>boven</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>onder</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 naar %2</translation>
    </message>
    <message>
        <source>Your tile: %1.</source>
        <translation>Je tegel: %1.</translation>
    </message>
    <message>
        <source>Tile %1 of %2: %3.</source>
        <translation>Tegel %1 van %2: %3.</translation>
    </message>
    <message>
        <source>Space turns your hand face up.</source>
        <translation>Druk op de spatiebalk om je tegels te bekijken.</translation>
    </message>
    <message>
        <source>Face up.</source>
        <translation>Je tegels liggen open.</translation>
    </message>
    <message>
        <source>The I key reads your hand aloud.</source>
        <translation>De toets I leest je tegels voor.</translation>
    </message>
    <message>
        <source>There is no tile to show now.</source>
        <translation>Er is nu geen tegel te zien.</translation>
    </message>
    <message>
        <source>As a last resort, it may make a short line.</source>
        <translation>Omdat het niet anders kan, mag hij een korte lijn maken.</translation>
    </message>
    <message>
        <source>Turned this way, it fits nowhere.</source>
        <translation>Zo past de tegel nergens.</translation>
    </message>
    <message>
        <source>Hint: %1 Enter plays it.</source>
        <translation>Hier is een tip. %1 Druk op Enter om die te volgen.</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n tile(s).</source>
        <translation>
            <numerusform>De voorraad telt %n tegel.</numerusform>
            <numerusform>De voorraad telt %n tegels.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Het spelbord is leeg.</translation>
    </message>
    <message numerus="yes">
        <source>The board has %n tile(s).</source>
        <translation>
            <numerusform>Op het spelbord ligt %n tegel.</numerusform>
            <numerusform>Op het spelbord liggen %n tegels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n point(s).</source>
        <translation>
            <numerusform>%1 heeft nu %n punt.</numerusform>
            <numerusform>%1 heeft nu %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Jouw lijn %1</translation>
    </message>
    <message>
        <source>Partner %2’s %1</source>
        <translation>Lijn %1 van partner %2</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>Lijn %1 van %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches the centre, %n point(s).</source>
        <translation>
            <numerusform>%1 bereikt het centrum, %n punt.</numerusform>
            <numerusform>%1 bereikt het centrum, %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ends, %n point(s).</source>
        <translation>
            <numerusform>%1 eindigt, %n punt.</numerusform>
            <numerusform>%1 eindigt, %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, length %2.</source>
        <translation>%1, lengte %2.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tegel.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, leeg.</translation>
    </message>
    <message>
        <source>%1, not allowed: a short line.</source>
        <translation>%1, mag niet: een korte lijn.</translation>
    </message>
    <message>
        <source>%1, not allowed: it touches no tile.</source>
        <translation>%1, mag niet: raakt geen tegel.</translation>
    </message>
    <message>
        <source>%1, changes no line.</source>
        <translation>%1, verandert geen lijn.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4.</source>
        <translation>%1, van %2 naar %3, wacht op %4.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, on the edge.</source>
        <translation>%1, van %2 naar %3, wacht op %4, aan de rand.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, by the centre.</source>
        <translation>%1, van %2 naar %3, wacht op %4, naast het centrum.</translation>
    </message>
    <message>
        <source>You draw.</source>
        <translation>Je trekt een tegel.</translation>
    </message>
    <message>
        <source>Laid on %1.</source>
        <translation>Gelegd op %1.</translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation>%1 trekt een tegel.</translation>
    </message>
    <message>
        <source>%1 lays on %2.</source>
        <translation>%1 legt op %2.</translation>
    </message>
    <message>
        <source>%1 grows to %2.</source>
        <translation>%1 groeit naar %2.</translation>
    </message>
    <message>
        <source>No such line is running.</source>
        <translation>Zo’n lijn loopt er niet meer.</translation>
    </message>
    <message>
        <source>This tile changes no line anywhere. N finds a legal square.</source>
        <translation>Deze tegel verandert nergens een lijn. N zoekt een toegestaan veld.</translation>
    </message>
    <message>
        <source>G finds squares, and Enter lays your tile. F2 lists all keys.</source>
        <translation>G zoekt velden, en Enter legt je tegel. F2 noemt alle toetsen.</translation>
    </message>
    <message>
        <source>Press Enter again to lay your tile.</source>
        <translation>Druk nog eens op Enter om je tegel te leggen.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s): %1.</source>
        <translation>
            <numerusform>%n tegel: %1.</numerusform>
            <numerusform>%n tegels: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile and in hidden hands.</source>
        <translation>
            <numerusform>%n tegel in de voorraad en in verborgen handen.</numerusform>
            <numerusform>%n tegels in de voorraad en in verborgen handen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles cannot be turned in this game.</source>
        <translation>In dit spel mag je tegels niet draaien.</translation>
    </message>
    <message>
        <source>No line of the job changes.</source>
        <translation>Geen lijn van de opdracht verandert.</translation>
    </message>
    <message>
        <source>A flag stands here.</source>
        <translation>Hier staat een vlag.</translation>
    </message>
    <message>
        <source>The flag for the %1 line is beside it.</source>
        <translation>De vlag voor lijn %1 staat ernaast.</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>Metro is taking your games into its new library…</source>
        <translation>Metro zet je spellen in de nieuwe bibliotheek…</translation>
    </message>
</context>
<context>
    <name>StoryText</name>
    <message>
        <source>Small things decided it.</source>
        <translation>Kleinigheden gaven de doorslag.</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Precisie: %1</translation>
    </message>
    <message>
        <source>like level %1</source>
        <translation>als niveau %1</translation>
    </message>
    <message>
        <source>like levels %1 to %2</source>
        <translation>als niveau %1 tot %2</translation>
    </message>
    <message>
        <source>No single move decided the game.</source>
        <translation>Niet één zet besliste het spel.</translation>
    </message>
    <message>
        <source>It was a tie.</source>
        <translation>Het werd gelijkspel.</translation>
    </message>
    <message>
        <source>You won by %1.</source>
        <translation>Je won met %1 verschil.</translation>
    </message>
    <message>
        <source>You lost by %1.</source>
        <translation>Je verloor met %1 verschil.</translation>
    </message>
    <message>
        <source>%1 won by %2.</source>
        <translation>%1 won met %2 verschil.</translation>
    </message>
    <message>
        <source>%1 lost by %2.</source>
        <translation>%1 verloor met %2 verschil.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you slipped.</source>
        <translation>Het spel keerde bij zet %1, toen je een fout maakte.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 slipped.</source>
        <translation>Het spel keerde bij zet %1, toen %2 een fout maakte.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a poor tile.</source>
        <translation>Het spel keerde bij zet %1, toen je een slechte tegel had.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a poor tile.</source>
        <translation>Het spel keerde bij zet %1, toen %2 een slechte tegel had.</translation>
    </message>
    <message>
        <source>Your chance of winning is %1.</source>
        <translation>Je winkans is %1.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning is %2.</source>
        <translation>Voor %1 is de winkans %2.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Zet %1: %2</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a good tile.</source>
        <translation>Het spel keerde bij zet %1, toen je een goede tegel had.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a good tile.</source>
        <translation>Het spel keerde bij zet %1, toen %2 een goede tegel had.</translation>
    </message>
    <message>
        <source>You missed fewer points.</source>
        <translation>Jij miste minder punten.</translation>
    </message>
    <message>
        <source>You had the luckier tiles.</source>
        <translation>Jij had meer geluk met de tegels.</translation>
    </message>
    <message>
        <source>You missed fewer points, and had luckier tiles too.</source>
        <translation>Jij miste minder punten, en had ook meer geluk met de tegels.</translation>
    </message>
    <message>
        <source>%1 missed fewer points.</source>
        <translation>%1 miste minder punten.</translation>
    </message>
    <message>
        <source>%1 had the luckier tiles.</source>
        <translation>%1 had meer geluk met de tegels.</translation>
    </message>
    <message>
        <source>%1 missed fewer points, and had luckier tiles too.</source>
        <translation>%1 miste minder punten, en had ook meer geluk met de tegels.</translation>
    </message>
    <message>
        <source>The tile was so good that even this move gained.</source>
        <translation>De tegel was zo goed dat zelfs deze zet iets opleverde.</translation>
    </message>
    <message>
        <source>Your chance of winning went from %1 to %2.</source>
        <translation>Je winkans ging van %1 naar %2.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning went from %2 to %3.</source>
        <translation>Voor %1 ging de winkans van %2 naar %3.</translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor verplaatsen</translation>
    </message>
    <message>
        <source>Next or previous legal square</source>
        <translation>Volgend of vorig toegestaan veld</translation>
    </message>
    <message>
        <source>Show your tiles</source>
        <translation>Je tegels bekijken</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Tegel trekken</translation>
    </message>
    <message>
        <source>Pick another tile</source>
        <translation>Andere tegel kiezen</translation>
    </message>
    <message>
        <source>Light the next or previous line</source>
        <translation>Volgende of vorige lijn laten oplichten</translation>
    </message>
    <message>
        <source>Pause or continue the computers</source>
        <translation>Spel pauzeren of hervatten</translation>
    </message>
    <message>
        <source>Lay the tile, or play the hint</source>
        <translation>Tegel leggen of tip volgen</translation>
    </message>
    <message>
        <source>Screen reader: your tiles</source>
        <translation>Schermlezer: je tegels</translation>
    </message>
    <message>
        <source>Screen reader: scores and pile</source>
        <translation>Schermlezer: stand en voorraad</translation>
    </message>
    <message>
        <source>Screen reader: last moves, or the task</source>
        <translation>Schermlezer: laatste zetten of opdracht</translation>
    </message>
    <message>
        <source>Show your tiles while it is held</source>
        <translation>Je tegels tonen zolang je drukt</translation>
    </message>
    <message>
        <source>Hide your tiles again</source>
        <translation>Je tegels weer verbergen</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Tegel draaien</translation>
    </message>
    <message>
        <source>Squares where the tile changes a line, the greatest change first</source>
        <translation>Velden waar de tegel een lijn verandert, de grootste verandering eerst</translation>
    </message>
    <message>
        <source>Where your own lines wait, the longest first</source>
        <translation>Waar je eigen lijnen wachten, de langste eerst</translation>
    </message>
    <message>
        <source>Where your opponents’ lines wait, the longest first</source>
        <translation>Waar de lijnen van je tegenstanders wachten, de langste eerst</translation>
    </message>
    <message>
        <source>Light all your running lines</source>
        <translation>Al je lopende lijnen laten oplichten</translation>
    </message>
    <message>
        <source>Screen reader: this square in full</source>
        <translation>Schermlezer: alles over dit veld</translation>
    </message>
    <message>
        <source>Screen reader: the tiles left, one kind at a time</source>
        <translation>Schermlezer: de overige tegels, soort voor soort</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Your turn</source>
        <translation>Jij bent aan de beurt</translation>
    </message>
    <message numerus="yes">
        <source>your %1 line grows to %n</source>
        <translation>
            <numerusform>jouw lijn %1 telt nu %n spoorstuk</numerusform>
            <numerusform>jouw lijn %1 telt nu %n spoorstukken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line grows to %n</source>
        <translation>
            <numerusform>lijn %1 van %2 telt nu %n spoorstuk</numerusform>
            <numerusform>lijn %1 van %2 telt nu %n spoorstukken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>jouw lijn %1 bereikt het centrum, voor %n punt</numerusform>
            <numerusform>jouw lijn %1 bereikt het centrum, voor %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>lijn %1 van %2 bereikt het centrum, voor %n punt</numerusform>
            <numerusform>lijn %1 van %2 bereikt het centrum, voor %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>jouw lijn %1 eindigt met %n punt</numerusform>
            <numerusform>jouw lijn %1 eindigt met %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>lijn %1 van %2 eindigt met %n punt</numerusform>
            <numerusform>lijn %1 van %2 eindigt met %n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>You draw, and lay the tile on %1</source>
        <translation>Je trekt een tegel en legt hem op %1</translation>
    </message>
    <message>
        <source>You lay a tile on %1</source>
        <translation>Je legt een tegel op %1</translation>
    </message>
    <message>
        <source>%1 draws, and lays the tile on %2</source>
        <translation>%1 trekt een tegel en legt hem op %2</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 legt een tegel op %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your %1 line</source>
        <translation>Jouw lijn %1</translation>
    </message>
    <message>
        <source>%2’s %1 line (your team)</source>
        <translation>Lijn %1 van %2 (jouw team)</translation>
    </message>
    <message>
        <source>%2’s %1 line</source>
        <translation>Lijn %1 van %2</translation>
    </message>
    <message numerus="yes">
        <source>reaches the centre: %n point(s)</source>
        <translation>
            <numerusform>bereikt het centrum: %n punt</numerusform>
            <numerusform>bereikt het centrum: %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ends: %n point(s)</source>
        <translation>
            <numerusform>eindigt: %n punt</numerusform>
            <numerusform>eindigt: %n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>grows from %1 to %2 and waits at %3</source>
        <translation>groeit van %1 naar %2 en wacht op %3</translation>
    </message>
    <message>
        <source>Long lines win. When a line reaches any station, it ends and scores 1 point for each tile that it crosses.</source>
        <translation>Met lange lijnen win je. Komt een lijn bij een station, dan is die af en krijg je 1 punt voor elke tegel onderweg.</translation>
    </message>
    <message>
        <source>A line that ends at the central station, by the tower, scores double.</source>
        <translation>Een lijn die eindigt bij het centraal station, bij de toren, telt dubbel.</translation>
    </message>
    <message>
        <source>The game ends when every line has ended, at the latest with the last tile. Whoever has the most points wins.</source>
        <translation>Het spel is uit als alle lijnen af zijn, uiterlijk bij de laatste tegel. Wie de meeste punten heeft, wint.</translation>
    </message>
    <message numerus="yes">
        <source>and %n other line(s) end(s)</source>
        <translation>
            <numerusform>en nog %n lijn eindigt</numerusform>
            <numerusform>en nog %n lijnen eindigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your colour is %1. Each station in that colour starts one of your lines. Lay your tile in front of one of your trains.</source>
        <translation>Jij speelt met %1. Bij elk station in die kleur begint een lijn van jou. Leg je tegel voor een van je wagons.</translation>
    </message>
    <message>
        <source>Click a dot next to your colour: %1.</source>
        <translation>Klik op een stip naast jouw kleur: %1.</translation>
    </message>
    <message>
        <source>Make your lines long!</source>
        <translation>Maak je lijnen lang!</translation>
    </message>
    <message>
        <source>The middle gives double points!</source>
        <translation>Het midden geeft dubbele punten!</translation>
    </message>
    <message>
        <source>The most points win!</source>
        <translation>Wie de meeste punten heeft, wint!</translation>
    </message>
    <message>
        <source>You draw a tile</source>
        <translation>Je trekt een tegel</translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 trekt een tegel</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>Read all about it! Titi takes on the champion!</source>
        <translation>Extra editie! Titi daagt de kampioen uit!</translation>
    </message>
    <message>
        <source>Stop the presses, that one was mine!</source>
        <translation>Stop de persen, die was van mij!</translation>
    </message>
    <message>
        <source>Wow! That’s going on the front page.</source>
        <translation>Wauw! Dat komt op de voorpagina.</translation>
    </message>
    <message>
        <source>I won? That’s real news! Another go?</source>
        <translation>Heb ik gewonnen? Dat is pas nieuws! Nog een keer?</translation>
    </message>
    <message>
        <source>You win! I’ll shout it on every corner.</source>
        <translation>Jij wint! Ik roep het op elke straathoek.</translation>
    </message>
    <message>
        <source>My homework is done, so I may play!</source>
        <translation>Mijn huiswerk is af, dus ik mag spelen!</translation>
    </message>
    <message>
        <source>I counted it twice, and it’s all mine!</source>
        <translation>Ik heb twee keer geteld, en het is allemaal van mij!</translation>
    </message>
    <message>
        <source>I haven’t enough fingers to count that one.</source>
        <translation>Zoveel vingers heb ik niet eens om mee te tellen.</translation>
    </message>
    <message>
        <source>Top of the class today! Next time it’s your turn.</source>
        <translation>Vandaag de beste van de klas! Volgende keer jij.</translation>
    </message>
    <message>
        <source>Ten out of ten for you. Will you teach me?</source>
        <translation>Een tien met een griffel! Leer je het mij ook?</translation>
    </message>
    <message>
        <source>The bread is in the oven. We have just time for a game.</source>
        <translation>Het brood staat in de oven. Net tijd voor een spel.</translation>
    </message>
    <message>
        <source>Ah, that line rose like a good brioche!</source>
        <translation>Ah, die lijn is gerezen als een goede brioche!</translation>
    </message>
    <message>
        <source>Longer than my longest baguette!</source>
        <translation>Langer dan mijn langste stokbrood!</translation>
    </message>
    <message>
        <source>My batch came out well today. Have a warm croissant.</source>
        <translation>Mijn baksel is vandaag gelukt. Neem een warme croissant.</translation>
    </message>
    <message>
        <source>Baked to a turn! The biggest bun is yours.</source>
        <translation>Precies goed gebakken! De grootste bol is voor jou.</translation>
    </message>
    <message>
        <source>Good day! Let’s see whose lines come into bloom.</source>
        <translation>Goedendag! Eens zien wiens lijnen gaan bloeien.</translation>
    </message>
    <message>
        <source>Look how that one has blossomed!</source>
        <translation>Kijk eens hoe die is opgebloeid!</translation>
    </message>
    <message>
        <source>Yours climbs like a rose on a wall. Lovely!</source>
        <translation>Die van jou klimt als een roos. Prachtig!</translation>
    </message>
    <message>
        <source>The sun was on my side. Here is a violet for luck.</source>
        <translation>De zon scheen voor mij. Hier is een viooltje voor geluk.</translation>
    </message>
    <message>
        <source>The whole bouquet is yours. You have earned it.</source>
        <translation>Het hele boeket is voor jou. Dat heb je verdiend.</translation>
    </message>
    <message>
        <source>Tyres pumped, cap on. Ready, steady, go!</source>
        <translation>Banden hard, pet op. Klaar voor de start, af!</translation>
    </message>
    <message>
        <source>Downhill all the way, with the wind behind me!</source>
        <translation>Bergaf, en met de wind in de rug!</translation>
    </message>
    <message>
        <source>What a breakaway! I’ll have to pedal now.</source>
        <translation>Wat een ontsnapping! Nu moet ik trappen.</translation>
    </message>
    <message>
        <source>This stage is mine, but the race is long.</source>
        <translation>Deze rit is voor mij, maar de koers is nog lang.</translation>
    </message>
    <message>
        <source>First over the line! I take off my cap to you.</source>
        <translation>Als eerste over de streep! Petje af.</translation>
    </message>
    <message>
        <source>Sleeves up! Let’s get this board in order.</source>
        <translation>Mouwen omhoog! We gaan dit bord eens aanpakken.</translation>
    </message>
    <message>
        <source>Now that’s a line to hang the sheets on.</source>
        <translation>Kijk, aan zo’n lijn kun je lakens ophangen.</translation>
    </message>
    <message>
        <source>Not a crease in it. Neat work!</source>
        <translation>Geen kreukje te zien. Keurig werk!</translation>
    </message>
    <message>
        <source>Washed and folded. Never mind, it all comes clean.</source>
        <translation>Gewassen en gevouwen. Kop op, morgen weer een schone lei.</translation>
    </message>
    <message>
        <source>You have wrung me out, and fairly too!</source>
        <translation>Je hebt me uitgewrongen, en eerlijk ook!</translation>
    </message>
    <message>
        <source>Do sit down. A good line is like a good ribbon.</source>
        <translation>Ga toch zitten. Een mooie lijn is als een mooi lint.</translation>
    </message>
    <message>
        <source>And a feather on top. Isn’t it chic?</source>
        <translation>En nog een veer erop. Is het niet chic?</translation>
    </message>
    <message>
        <source>That line is the height of fashion!</source>
        <translation>Die lijn is de allerlaatste mode!</translation>
    </message>
    <message>
        <source>Winning suits me today. It will suit you tomorrow.</source>
        <translation>Winnen staat me goed. Morgen staat het jou.</translation>
    </message>
    <message>
        <source>Hats off, and I don’t say that lightly. Bravo.</source>
        <translation>Hoed af, en dat zeg ik niet zomaar. Bravo.</translation>
    </message>
    <message>
        <source>Tickets, please! Thank you, and have a good journey.</source>
        <translation>Kaartjes, alstublieft! Dank je, en goede reis.</translation>
    </message>
    <message>
        <source>Clip, clip, clip! That was a long ride.</source>
        <translation>Knip, knip, knip! Dat was een lange rit.</translation>
    </message>
    <message>
        <source>All that way on one ticket? Well played.</source>
        <translation>Dat hele eind op één kaartje? Goed gespeeld.</translation>
    </message>
    <message>
        <source>End of the line. Your ticket is good for another ride.</source>
        <translation>Eindpunt. Je kaartje is geldig voor nog een rit.</translation>
    </message>
    <message>
        <source>All in order. From now on you travel first class.</source>
        <translation>Alles in orde. Voortaan reis je eerste klas.</translation>
    </message>
    <message>
        <source>Your table is ready, my dear. Chocolate or coffee?</source>
        <translation>Je tafel staat klaar. Chocolademelk of koffie?</translation>
    </message>
    <message>
        <source>That one is the speciality of the house.</source>
        <translation>Dat is de specialiteit van het huis.</translation>
    </message>
    <message>
        <source>The whole terrace turned round to look at that!</source>
        <translation>Het hele terras keek ervan op!</translation>
    </message>
    <message>
        <source>The house wins, so the cake is on me.</source>
        <translation>Het huis wint, dus ik trakteer op taart.</translation>
    </message>
    <message>
        <source>Well done! The table by the window is yours for good.</source>
        <translation>Goed zo! De tafel bij het raam is voortaan van jou.</translation>
    </message>
    <message>
        <source>An empty canvas! Let us make something beautiful.</source>
        <translation>Een leeg doek! Laten we iets moois maken.</translation>
    </message>
    <message>
        <source>One stroke of the brush, and there it is.</source>
        <translation>Eén streek met het penseel, en daar is die dan.</translation>
    </message>
    <message>
        <source>What a curve! Hold still, I must paint it.</source>
        <translation>Wat een boog! Niet bewegen, die moet ik schilderen.</translation>
    </message>
    <message>
        <source>I’ll sign this one, but we painted it together.</source>
        <translation>Ik signeer dit werk, maar we hebben het samen geschilderd.</translation>
    </message>
    <message>
        <source>A masterpiece. It belongs in the Louvre.</source>
        <translation>Een meesterwerk. Het hoort in het Louvre.</translation>
    </message>
    <message>
        <source>Goggles on, and hold on to your hat!</source>
        <translation>Stofbril op, en hou je hoed vast!</translation>
    </message>
    <message>
        <source>Toot toot! Full speed, and not one puncture.</source>
        <translation>Toet toet! Volle vaart, en geen lekke band.</translation>
    </message>
    <message>
        <source>You passed me in a cloud of dust!</source>
        <translation>Je haalt me in met een grote stofwolk!</translation>
    </message>
    <message>
        <source>What a drive! Hop in, and we’ll go round again.</source>
        <translation>Wat een rit! Stap in, dan doen we nog een rondje.</translation>
    </message>
    <message>
        <source>You take the bends better than I do. Splendid!</source>
        <translation>Jij neemt de bochten beter dan ik. Geweldig!</translation>
    </message>
    <message>
        <source>Right on time. Mind the doors, please.</source>
        <translation>Precies op tijd. Pas op, de deuren sluiten.</translation>
    </message>
    <message>
        <source>Arrived to the minute, as in the timetable.</source>
        <translation>Op de minuut binnen, volgens het spoorboekje.</translation>
    </message>
    <message>
        <source>A fine service. I shall note it in my book.</source>
        <translation>Een voortreffelijke rit. Ik noteer het in mijn boek.</translation>
    </message>
    <message>
        <source>All my trains are in. Your next one leaves shortly.</source>
        <translation>Al mijn treinen zijn binnen. Jouw volgende vertrekt zo.</translation>
    </message>
    <message>
        <source>Faultless. You may blow my whistle.</source>
        <translation>Onberispelijk. Je mag op mijn fluitje blazen.</translation>
    </message>
    <message>
        <source>I see a long journey… but never your tile.</source>
        <translation>Ik zie een lange reis… maar nooit jouw tegel.</translation>
    </message>
    <message>
        <source>Just as the cards foretold.</source>
        <translation>Precies zoals de kaarten voorspelden.</translation>
    </message>
    <message>
        <source>Oh! The cards said nothing about that.</source>
        <translation>O! Daar zeiden de kaarten niets over.</translation>
    </message>
    <message>
        <source>The stars were with me. I see a win in your future.</source>
        <translation>De sterren stonden goed voor mij. Ik zie winst in jouw toekomst.</translation>
    </message>
    <message>
        <source>You have beaten fate itself. Remarkable.</source>
        <translation>Je hebt het lot zelf verslagen. Opmerkelijk.</translation>
    </message>
    <message>
        <source>Sixty tiles, sixty squares. A delightful problem!</source>
        <translation>Zestig tegels, zestig velden. Een heerlijk vraagstuk!</translation>
    </message>
    <message>
        <source>Which was to be demonstrated.</source>
        <translation>Hetgeen te bewijzen was.</translation>
    </message>
    <message>
        <source>Most elegant! May I show it to my students?</source>
        <translation>Zeer elegant! Mag ik dat aan mijn studenten tonen?</translation>
    </message>
    <message>
        <source>My theory holds, but you tested it well.</source>
        <translation>Mijn theorie klopt, maar je hebt het me lastig gemaakt.</translation>
    </message>
    <message>
        <source>I must rewrite my book. How wonderful!</source>
        <translation>Ik moet mijn boek herschrijven. Wat heerlijk!</translation>
    </message>
    <message>
        <source>How kind of you to call. Shall we begin?</source>
        <translation>Wat attent dat je langskomt. Zullen we beginnen?</translation>
    </message>
    <message>
        <source>One does like to travel in style.</source>
        <translation>Men reist nu eenmaal graag in stijl.</translation>
    </message>
    <message>
        <source>Heavens! I nearly dropped my fan.</source>
        <translation>Hemel! Ik liet bijna mijn waaier vallen.</translation>
    </message>
    <message>
        <source>A charming game. You must come to tea again.</source>
        <translation>Een charmant spel. Kom gerust weer op de thee.</translation>
    </message>
    <message>
        <source>I am beaten, and quite enchanted.</source>
        <translation>Ik ben verslagen, en werkelijk verrukt.</translation>
    </message>
    <message>
        <source>Welcome to my tunnels. Show me how you build.</source>
        <translation>Welkom in mijn tunnels. Laat maar zien hoe jij bouwt.</translation>
    </message>
    <message>
        <source>Built to plan, down to the last rivet.</source>
        <translation>Volgens plan gebouwd, tot de laatste klinknagel.</translation>
    </message>
    <message>
        <source>Sound engineering. I wish I had drawn it.</source>
        <translation>Degelijk werk. Had ik dat maar getekend.</translation>
    </message>
    <message>
        <source>Paris wasn’t dug in a day. Keep building.</source>
        <translation>Parijs is niet op één dag gegraven. Bouw maar door.</translation>
    </message>
    <message>
        <source>The metro has a new chief engineer. My congratulations.</source>
        <translation>De metro heeft een nieuwe hoofdingenieur. Gefeliciteerd.</translation>
    </message>
</context>
<context>
    <name>metro::AccuracyTable</name>
    <message>
        <source>Luck: average</source>
        <translation>Geluk: gemiddeld</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Geluk: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Gemist: %1</translation>
    </message>
    <message>
        <source>The chances allow for how well each side plays. Accuracy is how often the moves came close to the best, and luck compares the tiles with average ones.</source>
        <translation>De winkans houdt rekening met ieders niveau. Precisie is hoe vaak een zet dicht bij de beste kwam, en geluk vergelijkt de tegels met het gemiddelde.</translation>
    </message>
</context>
<context>
    <name>metro::AlbumPage</name>
    <message>
        <source>Somebody new…</source>
        <translation>Iemand toevoegen…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Back-up maken…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Terugzetten…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Iedereen</translation>
    </message>
</context>
<context>
    <name>metro::AllMovesCard</name>
    <message>
        <source>Chance of winning</source>
        <translation>Winkans</translation>
    </message>
    <message>
        <source>Chance of winning, and its turning points:</source>
        <translation>Winkans, met de keerpunten:</translation>
    </message>
    <message>
        <source>Move under review</source>
        <translation>Bekeken zet</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Volgende fout</translation>
    </message>
    <message>
        <source>Try a move</source>
        <translation>Zet proberen</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Vervolg bekijken</translation>
    </message>
</context>
<context>
    <name>metro::CareerCard</name>
    <message>
        <source>Everybody</source>
        <translation>Iedereen</translation>
    </message>
    <message>
        <source>The records of the house</source>
        <translation>De records van het huis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln spel</numerusform>
            <numerusform>%Ln spellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln keer gewonnen</numerusform>
            <numerusform>%Ln keer gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Wijzigen…</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>hoogste score</translation>
    </message>
    <message>
        <source>longest line</source>
        <translation>langste lijn</translation>
    </message>
    <message>
        <source>Who has won most</source>
        <translation>Wie het vaakst won</translation>
    </message>
    <message>
        <source>Against the others</source>
        <translation>Tegen de anderen</translation>
    </message>
    <message>
        <source>Against %3: %1 won, %2 lost</source>
        <translation>Tegen %3: %1 gewonnen, %2 verloren</translation>
    </message>
    <message numerus="yes">
        <source>%2: %Ln win(s) out of %1</source>
        <translation>
            <numerusform>%2: %Ln van de %1 gewonnen</numerusform>
            <numerusform>%2: %Ln van de %1 gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>star(s)</source>
        <translation>
            <numerusform>ster</numerusform>
            <numerusform>sterren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>dag op rij</numerusform>
            <numerusform>dagen op rij</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::CoachPanel</name>
    <message>
        <source>Wait a moment!</source>
        <translation>Wacht even!</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zet terugnemen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Doorspelen</translation>
    </message>
    <message>
        <source>There is a better square!</source>
        <translation>Er is een beter veld!</translation>
    </message>
</context>
<context>
    <name>metro::CrewRow</name>
    <message>
        <source>Somebody New…</source>
        <translation>Iemand toevoegen…</translation>
    </message>
    <message>
        <source>The crew:</source>
        <translation>De ploeg:</translation>
    </message>
    <message>
        <source>Take %1 out of the crew</source>
        <translation>%1 uit de ploeg halen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>Add somebody to the crew</source>
        <translation>Iemand aan de ploeg toevoegen</translation>
    </message>
</context>
<context>
    <name>metro::DailyCard</name>
    <message>
        <source>Just for fun: only the first attempt counts.</source>
        <translation>Voor de lol: alleen de eerste poging telt.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Te scoren punten</translation>
    </message>
</context>
<context>
    <name>metro::DailyPage</name>
    <message>
        <source>Copied: %1</source>
        <translation>Gekopieerd: %1</translation>
    </message>
    <message>
        <source>You play against %1.</source>
        <translation>Je speelt tegen %1.</translation>
    </message>
    <message>
        <source>The same tiles for everybody. Your first attempt counts, and a medal takes a game without hints or take-backs.</source>
        <translation>Dezelfde tegels voor iedereen. Je eerste poging telt, en een medaille win je zonder tips of teruggenomen zetten.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Play again for fun</source>
        <translation>Nog eens voor de lol</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Uitslag kopiëren</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Finish today’s deal to start a streak.</source>
        <translation>Speel het spel van de dag uit om een reeks te beginnen.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Te scoren punten</translation>
    </message>
</context>
<context>
    <name>metro::DetailTabs</name>
    <message>
        <source>Lines</source>
        <translation>Lijnen</translation>
    </message>
    <message>
        <source>Last moves</source>
        <translation>Laatste zetten</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Overige tegels</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
</context>
<context>
    <name>metro::DropDown</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>metro::EffectList</name>
    <message>
        <source>Here the tile touches nobody’s line.</source>
        <translation>Hier raakt de tegel geen enkele lijn.</translation>
    </message>
    <message>
        <source>Point at a square to see what your tile would do there.</source>
        <translation>Wijs een veld aan om te zien wat je tegel daar zou doen.</translation>
    </message>
    <message>
        <source>If you draw, you lay the new tile and keep your own.</source>
        <translation>Als je trekt, leg je de nieuwe tegel en houd je de jouwe.</translation>
    </message>
    <message>
        <source>Here the tile changes no line that matters.</source>
        <translation>Hier verandert de tegel geen lijn die ertoe doet.</translation>
    </message>
    <message>
        <source>That also holds for a dark station.</source>
        <translation>Dat geldt ook voor een donker station.</translation>
    </message>
</context>
<context>
    <name>metro::EndingCard</name>
    <message>
        <source>A record!</source>
        <translation>Een record!</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Voor de volgende keer</translation>
    </message>
    <message>
        <source>Looking through your moves…</source>
        <translation>Je zetten worden bekeken…</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Hoogtepunten</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zet tonen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Tegen %1 spelen</translation>
    </message>
    <message>
        <source>Who has won the series?</source>
        <translation>Wie heeft de wedstrijd gewonnen?</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>Naar de stand</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>%1 again</source>
        <translation>Opnieuw tegen %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>Dezelfde tegels</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
</context>
<context>
    <name>metro::FileController</name>
    <message>
        <source>Metro games (*.metro)</source>
        <translation>Metro-spellen (*.metro)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Spel openen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>You can open a copy of the game up to that move. The file stays as it is.</source>
        <translation>Je kunt een kopie van het spel tot aan die zet openen. Het bestand blijft zoals het is.</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>&amp;Kopie openen</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Spel opslaan</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Geen recente spellen</translation>
    </message>
    <message>
        <source>Do you want to save the game in “%1”?</source>
        <translation>Wil je het spel opslaan in ‘%1’?</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Do you want to replace it?</source>
        <translation>Het bestand ‘%1’ is veranderd sinds je het hebt geopend of opgeslagen. Wil je het vervangen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Vervangen</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2</source>
        <translation>Opgeslagen als ‘%1’ in %2</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>Het bestand ‘%1’ bestaat al. Wil je het vervangen?</translation>
    </message>
    <message>
        <source>Metro cannot store your games just now. Do you want to save this one in a file? Otherwise it is lost when you quit, with all else that is not stored yet.</source>
        <translation>Metro kan je spellen nu niet bewaren. Wil je dit spel in een bestand opslaan? Anders gaat het bij het afsluiten verloren, met alles wat nog niet bewaard is.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Toch afsluiten</translation>
    </message>
    <message>
        <source>This game is open in another window. You can play a copy of it here, as a free game that earns nothing.</source>
        <translation>Dit spel is open in een ander venster. Je kunt hier een kopie spelen, als vrij spel dat niets oplevert.</translation>
    </message>
    <message>
        <source>This game has gone on since “%1” was saved. Where do you want to take it up?</source>
        <translation>Dit spel is verdergegaan nadat ‘%1’ werd opgeslagen. Waar wil je verder spelen?</translation>
    </message>
    <message>
        <source>At the &amp;Latest Move</source>
        <translation>Bij de &amp;laatste zet</translation>
    </message>
    <message>
        <source>Where It Was &amp;Saved</source>
        <translation>Bij de &amp;opgeslagen zet</translation>
    </message>
    <message>
        <source>This game went another way after the file was saved, so the file opens as a free copy.</source>
        <translation>Dit spel is na het opslaan anders verlopen. Het bestand opent daarom als vrije kopie.</translation>
    </message>
    <message>
        <source>Metro could not store your latest games and results. %1

If you quit now, they are lost. A backup, under Settings, can write them to another place.</source>
        <translation>Metro kon je laatste spellen en uitslagen niet bewaren. %1

Als je nu afsluit, ben je ze kwijt. Met een back-up, bij Instellingen, sla je ze ergens anders op.</translation>
    </message>
</context>
<context>
    <name>metro::Finale</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>metro::FirstNotePanel</name>
    <message>
        <source>Got it</source>
        <translation>Begrepen</translation>
    </message>
</context>
<context>
    <name>metro::GameDocument</name>
    <message>
        <source>“%1” has changed or gone since you last had it open. This is the game as you left it.</source>
        <translation>‘%1’ is veranderd of verdwenen sinds je het voor het laatst open had. Dit is het spel zoals je het achterliet.</translation>
    </message>
</context>
<context>
    <name>metro::GameListModel</name>
    <message>
        <source>On the table</source>
        <translation>Open in dit venster</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>Open in een ander venster</translation>
    </message>
    <message>
        <source>Seats changed</source>
        <translation>Spelers gewisseld</translation>
    </message>
    <message>
        <source>Result only</source>
        <translation>Alleen de uitslag</translation>
    </message>
    <message>
        <source>This game is damaged.</source>
        <translation>Dit spel is beschadigd.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Speelsterkte %1</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Vandaag</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gisteren</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kort spel</translation>
    </message>
</context>
<context>
    <name>metro::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
</context>
<context>
    <name>metro::GamesCard</name>
    <message>
        <source>All games</source>
        <translation>Alle spellen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nog niet uitgespeeld</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Spellen van de dag</translation>
    </message>
    <message>
        <source>Looking for your games…</source>
        <translation>Metro zoekt je spellen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in this list</source>
        <translation>
            <numerusform>%Ln in deze lijst</numerusform>
            <numerusform>%Ln in deze lijst</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Delete this game? This cannot be undone.</source>
        <translation>Dit spel verwijderen? Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Delete this series, with all its games? This cannot be undone.</source>
        <translation>Deze wedstrijd verwijderen, met alle rondes? Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Delete your first attempt at this deal? Another try earns no medal. This cannot be undone.</source>
        <translation>Je eerste poging van dit spel verwijderen? Een nieuwe poging levert geen medaille op. Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Delete this duel? The rating and the stars are then worked out without it. This cannot be undone.</source>
        <translation>Dit duel verwijderen? De speelsterkte en de sterren worden dan zonder dit duel berekend. Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Verwijderen</translation>
    </message>
</context>
<context>
    <name>metro::GoalCard</name>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>Nog %n tegel te leggen.</numerusform>
            <numerusform>Nog %n tegels te leggen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is next, with this tile.</source>
        <translation>Daarna is %1 aan de beurt, met deze tegel.</translation>
    </message>
    <message>
        <source>No tile can change the result now.</source>
        <translation>Geen tegel kan de uitslag nog veranderen.</translation>
    </message>
    <message>
        <source>Finish the job</source>
        <translation>Opdracht afmaken</translation>
    </message>
    <message>
        <source>With this tile: %1 (+%2)</source>
        <translation>Met deze tegel: %1 (+%2)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Your other tile, for the next turn.</source>
        <translation>Je andere tegel, voor de volgende beurt.</translation>
    </message>
    <message>
        <source>Undo a move, or start again.</source>
        <translation>Neem een zet terug, of begin opnieuw.</translation>
    </message>
    <message>
        <source>Point at a flag to see its track.</source>
        <translation>Wijs een vlag aan om het spoor te zien.</translation>
    </message>
</context>
<context>
    <name>metro::GuestBanner</name>
    <message>
        <source>Others…</source>
        <translation>Anderen…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
    <message>
        <source>Type your names below. Next time, your portraits will be waiting here.</source>
        <translation>Typ hieronder jullie namen. De volgende keer staan jullie portretten hier klaar.</translation>
    </message>
    <message numerus="yes">
        <source>These %n</source>
        <translation>
            <numerusform>Deze %n</numerusform>
            <numerusform>Deze %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::HabitCard</name>
    <message>
        <source>Show me</source>
        <translation>Zet tonen</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Les volgen</translation>
    </message>
    <message>
        <source>Your weak spot. %1.</source>
        <translation>Dit is je zwakke punt. %1.</translation>
    </message>
</context>
<context>
    <name>metro::HandView</name>
    <message>
        <source>Tile, face down</source>
        <translation>Tegel, gedekt</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>Tegel %1 van %2</translation>
    </message>
</context>
<context>
    <name>metro::HintPanel</name>
    <message>
        <source>Hint: %1</source>
        <translation>Hier is een tip. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zet tonen</translation>
    </message>
</context>
<context>
    <name>metro::HomePage</name>
    <message>
        <source>Together</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>Two to six at this screen, people or computers.</source>
        <translation>Met 2 tot 6 aan dit scherm, mensen of computers.</translation>
    </message>
    <message>
        <source>Somebody New…</source>
        <translation>Iemand toevoegen…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
    <message>
        <source>A good first opponent.</source>
        <translation>Een goede eerste tegenstander.</translation>
    </message>
    <message>
        <source>An even match for you.</source>
        <translation>Precies aan jou gewaagd.</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Alleen spelen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Tegen %1 spelen</translation>
    </message>
    <message>
        <source>The same tiles for everybody, new each day.</source>
        <translation>Elke dag nieuw, met dezelfde tegels voor iedereen.</translation>
    </message>
    <message>
        <source>Easier than your level.</source>
        <translation>Makkelijker dan jouw niveau.</translation>
    </message>
    <message>
        <source>Harder than your level.</source>
        <translation>Moeilijker dan jouw niveau.</translation>
    </message>
    <message>
        <source>Level %1 of %2: %3. %4</source>
        <translation>Niveau %1 van %2: %3. %4</translation>
    </message>
    <message>
        <source>%1 · continue</source>
        <translation>%1 · verder spelen</translation>
    </message>
    <message>
        <source>New to Metro?</source>
        <translation>Voor het eerst Metro?</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <translation>Volg de eerste les</translation>
    </message>
    <message>
        <source>%1 again, or a new table.</source>
        <translation>Opnieuw met %1, of met anderen.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>People, records and every game played here.</source>
        <translation>Personen, records en alle gespeelde spellen.</translation>
    </message>
    <message>
        <source>My Page in the Album</source>
        <translation>Mijn pagina in het album</translation>
    </message>
    <message>
        <source>Lessons, puzzles and your own mistakes.</source>
        <translation>Lessen, puzzels en je eigen fouten.</translation>
    </message>
    <message>
        <source>You left off at “%1”.</source>
        <translation>Je was gebleven bij ‘%1’.</translation>
    </message>
    <message>
        <source>Build Paris together, in sixteen short jobs.</source>
        <translation>Bouw samen aan Parijs, in zestien korte opdrachten.</translation>
    </message>
    <message>
        <source>Build Paris together. Next: job %1 of %2.</source>
        <translation>Bouw samen aan Parijs. Nu volgt opdracht %1 van %2.</translation>
    </message>
    <message>
        <source>The metro is open. Fresh boards await you.</source>
        <translation>De metro is open. Er liggen nieuwe bouwplaatsen klaar.</translation>
    </message>
</context>
<context>
    <name>metro::JobEndingCard</name>
    <message>
        <source>Well built!</source>
        <translation>Goed gebouwd!</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Nog net niet</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Volgende opdracht</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Another job</source>
        <translation>Andere opdracht</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
</context>
<context>
    <name>metro::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Sneltoetsen</translation>
    </message>
    <message>
        <source>At the board</source>
        <translation>Op het spelbord</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>In de menu’s</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
</context>
<context>
    <name>metro::LapCard</name>
    <message>
        <source>Lap of honour</source>
        <translation>Ereronde</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
</context>
<context>
    <name>metro::LastTileCard</name>
    <message>
        <source>Blue’s tile.</source>
        <translation>De tegel van blauw.</translation>
    </message>
    <message>
        <source>Blue’s tile. In a game, the list of tiles left gives it away.</source>
        <translation>De tegel van blauw. In een spel zie je hem in de lijst met overige tegels.</translation>
    </message>
</context>
<context>
    <name>metro::LegendDialog</name>
    <message>
        <source>A bright sign and a train: this line is running. The small number is the station’s.</source>
        <translation>Een helder bord met een wagon: deze lijn loopt nog. Het kleine getal is het stationsnummer.</translation>
    </message>
    <message>
        <source>A bold line is running. The shape at its head shows its owner and its length.</source>
        <translation>Een dikke lijn loopt nog. De vorm aan het eind toont van wie die is en hoe lang.</translation>
    </message>
    <message>
        <source>A dark sign and a thin line: it is finished. The sign shows its points.</source>
        <translation>Een donker bord en een dunne lijn: die is af. Op het bord staan de punten.</translation>
    </message>
    <message>
        <source>Bare rails have no train yet. A folded corner marks an opponent’s last tile.</source>
        <translation>Over kale rails loopt nog geen lijn. Een ezelsoor wijst de laatste tegel van een tegenstander aan.</translation>
    </message>
    <message>
        <source>Your tile can go on a square with a dot.</source>
        <translation>Je tegel mag op een veld met een stip.</translation>
    </message>
    <message>
        <source>A gold frame is the hint. In a review, a red one is the move that was played.</source>
        <translation>Een gouden kader is de tip. In een analyse toont een rood kader de gespeelde zet.</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double.</source>
        <translation>Een lijn die bij het centraal station eindigt, telt dubbel.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>It could go here if you turned it, in a game where tiles may be turned.</source>
        <translation>Als tegels mogen draaien, past hij hier wanneer je hem draait.</translation>
    </message>
    <message>
        <source>Beside each name, the solid bar is the score. The hatched part is the points under way: what that player’s running lines would bring if they ended now. A grey part is a head start.</source>
        <translation>Naast elke naam is de volle balk de score. Het gestreepte deel zijn de punten onderweg: wat de lopende lijnen van die speler opleveren als ze nu eindigen. Een grijs deel is een voorsprong.</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>Naast het spelbord</translation>
    </message>
    <message>
        <source>The number on the pile says how many tiles it has. Under Tiles left, each number counts the copies in the pile and in hidden hands.</source>
        <translation>Het getal op de voorraad zegt hoeveel tegels erin zitten. Bij Overige tegels telt elk getal de exemplaren in de voorraad en in verborgen handen.</translation>
    </message>
    <message>
        <source>On a child’s turn, green is what the tile gives you. A stop sign means that it ends somebody else’s line.</source>
        <translation>In een kinderbeurt toont groen wat de tegel jou geeft. Een stopbord betekent dat hij een lijn van een ander afsluit.</translation>
    </message>
    <message>
        <source>Red is what it gives the others. A stop sign means that it ends one of your lines.</source>
        <translation>Rood toont wat hij de anderen geeft. Een stopbord betekent dat hij een van jouw lijnen afsluit.</translation>
    </message>
    <message>
        <source>Hold this button to look at your tile.</source>
        <translation>Houd deze knop ingedrukt om je tegel te zien.</translation>
    </message>
    <message>
        <source>This one hides your tile again.</source>
        <translation>Deze verbergt je tegel weer.</translation>
    </message>
    <message>
        <source>This one turns your tile.</source>
        <translation>Deze draait je tegel.</translation>
    </message>
    <message>
        <source>This one lights all your running lines.</source>
        <translation>Hiermee kun je al je lopende lijnen laten oplichten.</translation>
    </message>
    <message>
        <source>In a job nobody owns a line. A flag shows where the line of its colour is to go. It gets a tick when the line has been there.</source>
        <translation>In een opdracht zijn de lijnen van niemand. Een vlag toont waar de lijn van die kleur naartoe moet. Is de lijn er geweest, dan staat er een vinkje op.</translation>
    </message>
</context>
<context>
    <name>metro::Library</name>
    <message>
        <source>The library could not take a change. %1</source>
        <translation>De bibliotheek kon een wijziging niet opnemen. %1</translation>
    </message>
</context>
<context>
    <name>metro::LineTableModel</name>
    <message>
        <source>running</source>
        <translation>onderweg</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Lijn</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Spoorstukken</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
</context>
<context>
    <name>metro::MainWindow</name>
    <message>
        <source>&amp;No, Thanks</source>
        <translation>&amp;Nee, bedankt</translation>
    </message>
</context>
<context>
    <name>metro::MedalCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>metro::MedalRow</name>
    <message>
        <source>The goals are being worked out.</source>
        <translation>De doelen worden berekend.</translation>
    </message>
    <message>
        <source>The goals follow what %1 score in your seat.</source>
        <translation>De doelen volgen wat %1 op jouw plaats scoren.</translation>
    </message>
    <message>
        <source>%1: score %2 points.</source>
        <translation>%1: scoor %2 punten.</translation>
    </message>
</context>
<context>
    <name>metro::MistakePage</name>
    <message>
        <source>In the game you drew a tile here. Find a better move.</source>
        <translation>In het spel trok je hier een tegel. Zoek een betere zet.</translation>
    </message>
    <message>
        <source>In the game you laid a tile on %1. Find a better move.</source>
        <translation>In het spel legde je een tegel op %1. Zoek een betere zet.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de analyse</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Oplossing bekijken</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed zo!</translation>
    </message>
    <message>
        <source>Well done! That is about as good as the best move.</source>
        <translation>Goed zo! Dat is ongeveer even goed als de beste zet.</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Terug naar Oefenen</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Fout %1 van %2</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Les volgen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Volgende fout</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>You did much better than in the game, but not well enough yet.</source>
        <translation>Dat is veel beter dan in het spel, maar nog niet goed genoeg.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n of %1 at the first try.</source>
        <translation>
            <numerusform>Je vond er %n van de %1 in één keer.</numerusform>
            <numerusform>Je vond er %n van de %1 in één keer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::MoveListModel</name>
    <message>
        <source>The game begins.</source>
        <translation>Het spel begint.</translation>
    </message>
    <message numerus="yes">
        <source>The game begins with %n tile(s) on the board.</source>
        <translation>
            <numerusform>Het spel begint met %n tegel op het spelbord.</numerusform>
            <numerusform>Het spel begint met %n tegels op het spelbord.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Beginnen</translation>
    </message>
    <message>
        <source>Resume the series</source>
        <translation>Wedstrijd hervatten</translation>
    </message>
</context>
<context>
    <name>metro::NextTableDialog</name>
    <message>
        <source>Who Plays Next?</source>
        <translation>Wie speelt verder?</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Ronde %1 spelen</translation>
    </message>
    <message>
        <source>Everybody keeps their own results. Once somebody has come or gone, the series goes by places and no longer by the sum of the scores.</source>
        <translation>Iedereen houdt de eigen resultaten. Zodra iemand erbij komt of weggaat, tellen de plaatsen en niet meer de opgetelde scores.</translation>
    </message>
</context>
<context>
    <name>metro::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Sluiten</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more notice(s).</source>
        <translation>
            <numerusform>En nog %Ln melding.</numerusform>
            <numerusform>En nog %Ln meldingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of that game stands. You are now playing a free copy, which earns nothing.</source>
        <translation>De uitslag van dat spel blijft staan. Je speelt nu een vrije kopie, die niets oplevert.</translation>
    </message>
    <message>
        <source>Metro cannot store your games in its library, so save them yourself. %1</source>
        <translation>Metro kan je spellen niet in de bibliotheek bewaren. Sla ze daarom zelf op. %1</translation>
    </message>
    <message>
        <source>Your earlier game is kept under Game → Album.</source>
        <translation>Je vorige spel vind je bij Spel → Album.</translation>
    </message>
</context>
<context>
    <name>metro::PersonalChoices</name>
    <message>
        <source>Large text</source>
        <translation>Grote letters</translation>
    </message>
    <message>
        <source>A coach warns me of a bad move</source>
        <translation>Een coach waarschuwt me</translation>
    </message>
    <message>
        <source>Coach and aids</source>
        <translation>Coach en hulpmiddelen</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Taal:</translation>
    </message>
    <message>
        <source>Same as the others</source>
        <translation>Zoals de anderen</translation>
    </message>
    <message>
        <source>A child’s turn</source>
        <translation>Kinderbeurt</translation>
    </message>
    <message>
        <source>Large-print board</source>
        <translation>Spelbord met grote cijfers</translation>
    </message>
</context>
<context>
    <name>metro::PicturePicker</name>
    <message>
        <source>Portrait %1</source>
        <translation>Portret %1</translation>
    </message>
</context>
<context>
    <name>metro::PileView</name>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tegel in de voorraad</numerusform>
            <numerusform>%n tegels in de voorraad</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayerRow</name>
    <message numerus="yes">
        <source>%1: %2, %n train(s) running</source>
        <translation>
            <numerusform>%1: %2, %n wagon onderweg</numerusform>
            <numerusform>%1: %2, %n wagons onderweg</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Correcting a person’s name changes it in all their games.</source>
        <translation>Als je een naam verbetert, verandert die in alle spellen van die persoon.</translation>
    </message>
    <message>
        <source>A Guest</source>
        <translation>Een gast</translation>
    </message>
    <message>
        <source>Who takes over seat %1</source>
        <translation>Wie plaats %1 overneemt</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 vervangen</translation>
    </message>
</context>
<context>
    <name>metro::Podium</name>
    <message>
        <source>Place %1: %2, with %3.</source>
        <translation>Plaats %1: %2, met %3.</translation>
    </message>
</context>
<context>
    <name>metro::PracticePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>De regels</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Zo win je</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n so far.</source>
        <translation>
            <numerusform>Je hebt er al %n afgeleerd.</numerusform>
            <numerusform>Je hebt er al %n afgeleerd.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: “%1”</source>
        <translation>Hierna: ‘%1’</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Put them right</source>
        <translation>Fouten verbeteren</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle puzzels</translation>
    </message>
</context>
<context>
    <name>metro::PrintController</name>
    <message>
        <source>The printer did not accept the page.</source>
        <translation>De printer heeft de pagina niet aangenomen.</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-documenten (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-afbeeldingen (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-tekeningen (*.svg)</translation>
    </message>
    <message>
        <source>Save the Score Sheet</source>
        <translation>Scoreblad opslaan</translation>
    </message>
    <message>
        <source>Save the Board as a Picture</source>
        <translation>Spelbord opslaan als afbeelding</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the sheet as a PDF instead?</source>
        <translation>Deze computer heeft geen printer. Het blad dan als PDF opslaan?</translation>
    </message>
    <message>
        <source>&amp;Save as PDF</source>
        <translation>Als PDF &amp;opslaan</translation>
    </message>
</context>
<context>
    <name>metro::PrintPage</name>
    <message>
        <source>What to print</source>
        <translation>Wat afdrukken</translation>
    </message>
    <message>
        <source>The whole series</source>
        <translation>De hele wedstrijd</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Staand</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Liggend</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stijl</translation>
    </message>
    <message>
        <source>In full colour</source>
        <translation>In kleur</translation>
    </message>
    <message>
        <source>Large print, less ink</source>
        <translation>Grote letters, minder inkt</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Scoreblad</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Opslaan als PDF…</translation>
    </message>
    <message>
        <source>Save the board as a picture…</source>
        <translation>Spelbord als afbeelding…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Preview of the sheet</source>
        <translation>Voorbeeld van het scoreblad</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleMap</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Opgelost: %1 van %2</translation>
    </message>
    <message>
        <source>First puzzle</source>
        <translation>Eerste puzzel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Opgelost</translation>
    </message>
    <message>
        <source>Solved with hints</source>
        <translation>Opgelost met tips</translation>
    </message>
</context>
<context>
    <name>metro::PuzzlePage</name>
    <message numerus="yes">
        <source>Look at the line(s) from %1.</source>
        <translation>
            <numerusform>Kijk naar de lijn van %1.</numerusform>
            <numerusform>Kijk naar de lijnen van %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish the line(s) from %1.</source>
        <translation>
            <numerusform>Maak de lijn van %1 af.</numerusform>
            <numerusform>Maak de lijnen van %1 af.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay it on %1.</source>
        <translation>Leg de tegel op %1.</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a move back.</source>
        <translation>Zo haal je het doel niet meer. Neem een zet terug.</translation>
    </message>
    <message>
        <source>The tile that is picked now comes next.</source>
        <translation>Ga verder met de tegel die nu gekozen is.</translation>
    </message>
    <message>
        <source>Draw the first tile of the pile.</source>
        <translation>Trek de eerste tegel van de voorraad.</translation>
    </message>
    <message>
        <source>Do not draw: your own tile does it.</source>
        <translation>Trek niet: met je eigen tegel lukt het.</translation>
    </message>
    <message>
        <source>Solved! You win by %1.</source>
        <translation>Opgelost! Je wint met %1 verschil.</translation>
    </message>
    <message>
        <source>Solved! %1, and nobody can score more.</source>
        <translation>Opgelost! %1, en meer kan niemand halen.</translation>
    </message>
    <message>
        <source>That makes %1 of %2. There is a better way.</source>
        <translation>Dat is %1 van de %2. Het kan beter.</translation>
    </message>
    <message>
        <source>Points so far: %1 of %2</source>
        <translation>Punten tot nu toe: %1 van de %2</translation>
    </message>
    <message>
        <source>A tie, but you can win.</source>
        <translation>Gelijkspel, maar je kunt winnen.</translation>
    </message>
    <message>
        <source>You win by %1, but there is more in it.</source>
        <translation>Je wint met %1 verschil, maar er zit meer in.</translation>
    </message>
    <message>
        <source>You lose by %1, but you can win.</source>
        <translation>Je verliest met %1 verschil, maar je kunt winnen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Terugnemen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Watch the answer</source>
        <translation>Oplossing bekijken</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleTray</name>
    <message>
        <source>Yours</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Je tegels</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Voorraad</translation>
    </message>
    <message>
        <source>Blue’s</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Blue answers…</source>
        <translation>Blauw antwoordt…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>Deze tegel past nergens anders en mag daarom een korte lijn maken.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn.</source>
        <translation>Leg de tegel die je hebt getrokken.</translation>
    </message>
    <message>
        <source>Lay your tile and take the first of the pile, or draw that and lay it.</source>
        <translation>Leg je tegel en pak de eerste van de voorraad, of trek die en leg hem.</translation>
    </message>
    <message>
        <source>Pick a tile, by a click or with T, and lay it.</source>
        <translation>Kies een tegel, met een klik of met T, en leg hem.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Leg je tegel op het spelbord.</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Liever trekken</translation>
    </message>
</context>
<context>
    <name>metro::RatingChart</name>
    <message>
        <source>The rating over time: from %1 to %2</source>
        <translation>De speelsterkte in de loop van de tijd: van %1 naar %2</translation>
    </message>
</context>
<context>
    <name>metro::RatingPanel</name>
    <message>
        <source>Your provisional rating</source>
        <translation>Je voorlopige speelsterkte</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Je speelsterkte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>metro::ReferenceDialog</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>The down arrow reads on.</source>
        <translation>Met pijl omlaag lees je verder.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>metro::RemarkView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>metro::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Judging every move…</source>
        <translation>Elke zet wordt beoordeeld…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Mijn fouten verbeteren</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Voor %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alle zetten</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Samenvatting</translation>
    </message>
</context>
<context>
    <name>metro::RulesButton</name>
    <message numerus="yes">
        <source>%n tile(s) in hand</source>
        <translation>
            <numerusform>%n tegel in de hand</numerusform>
            <numerusform>%n tegels in de hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules: a line of one tile only as a last resort</source>
        <translation>Standaardregels: een lijn van één tegel alleen als het niet anders kan</translation>
    </message>
    <message>
        <source>French rules: a drawn tile may make a line of one tile</source>
        <translation>Franse spelregels: een getrokken tegel mag een lijn van één tegel maken</translation>
    </message>
    <message>
        <source>Dutch rules: a line of one tile is always allowed</source>
        <translation>Nederlandse spelregels: een lijn van één tegel mag altijd</translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n variant(s)</source>
        <translation>
            <numerusform>%1 + %n variant</numerusform>
            <numerusform>%1 + %n varianten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::RulesDialog</name>
    <message>
        <source>Rules of Metro</source>
        <translation>Spelregels van Metro</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Doel van het spel</translation>
    </message>
    <message>
        <source>Two to six players build one metro network together. Each wants their own lines to be long and everybody else’s short.</source>
        <translation>Twee tot zes spelers bouwen samen één metronet. Iedereen wil de eigen metrolijnen lang maken en die van de anderen kort.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Voorbereiding</translation>
    </message>
    <message>
        <source>Allowed: the tile shares a side with another.</source>
        <translation>Dit mag: de tegel ligt met een zijkant tegen een andere.</translation>
    </message>
    <message>
        <source>Refused: only the corners meet.</source>
        <translation>Mag niet: alleen de hoeken raken elkaar.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntentelling</translation>
    </message>
    <message>
        <source>A line starts at its station’s departure and follows the track. It is finished when it reaches the arrival of any station, or the central station. Its train then leaves the board.</source>
        <translation>Een lijn vertrekt bij een beginstation en volgt het spoor. Bij elk eindstation, en bij het centraal station, is de lijn af. De metrowagon verlaat dan het spelbord.</translation>
    </message>
    <message>
        <source>The owner scores one point for each passage across a tile, whoever laid it. A tile that is crossed twice counts twice. A line that ends at the central station scores double.</source>
        <translation>De eigenaar krijgt één punt voor elk spoorstuk van de lijn, wie de tegel ook heeft gelegd. Een tegel waar de lijn twee keer over loopt, telt twee keer. Een lijn die bij het centraal station eindigt, telt dubbel.</translation>
    </message>
    <message>
        <source>Two tiles, three passages: 3 points.</source>
        <translation>Twee tegels, drie spoorstukken: 3 punten.</translation>
    </message>
    <message>
        <source>Three passages to the centre: 6 points.</source>
        <translation>Drie spoorstukken naar het centrum: 6 punten.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Einde van het spel</translation>
    </message>
    <message>
        <source>The game ends when the last train has left the board. The highest score wins, and players who tie share the win.</source>
        <translation>Het spel eindigt wanneer de laatste metrowagon het spelbord heeft verlaten. De hoogste score wint; bij een gelijke stand wordt de overwinning gedeeld.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Two or three tiles in hand: you may lay any one of them. Drawing works as before.</source>
        <translation>Twee of drie tegels in de hand: je legt er één naar keuze. Een tegel trekken gaat net als in het gewone spel.</translation>
    </message>
    <message>
        <source>All variants can be combined. Choose them when you start a game.</source>
        <translation>Alle varianten zijn te combineren. Je kiest ze bij het begin van een spel.</translation>
    </message>
    <message>
        <source>Refused: the Wagram line would be a short line.</source>
        <translation>Mag niet: lijn Wagram zou een korte lijn worden.</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Volgorde</translation>
    </message>
    <message>
        <source>Your seat fixes your stations and your turn. Your colour is only for looks. In a series the seats move on after each game, so that somebody else starts, and the scores add up.</source>
        <translation>Je plaats bepaalt je stations en je beurt. Je kleur maakt voor het spel niets uit. In een wedstrijd schuift iedereen na elke ronde een plaats op, zodat iemand anders begint. De scores worden opgeteld.</translation>
    </message>
    <message>
        <source>Teams (house rule)</source>
        <translation>Teams (huisregel)</translation>
    </message>
    <message>
        <source>Four can play as two pairs, and six as three pairs or two threes. The teams take the seats in turn. Partners keep their own lines, and their tiles stay secret from each other. Their scores are added, and the team with the highest total wins.</source>
        <translation>Met vier spelers kun je twee duo’s vormen, met zes drie duo’s of twee teams van drie. De teams zitten om en om. Iedereen houdt de eigen lijnen, en je tegel blijft ook voor je team geheim. De scores worden opgeteld, en het team met het hoogste totaal wint.</translation>
    </message>
    <message>
        <source>Head start (house rule)</source>
        <translation>Voorsprong (huisregel)</translation>
    </message>
    <message>
        <source>Anybody can be given up to 200 points before the game. They count from the first move, also for a team, and everybody can see them. Metro suggests a head start from the ratings or from your earlier games together.</source>
        <translation>Iedereen kan vooraf tot 200 punten krijgen. Die tellen vanaf de eerste zet, ook voor een team, en iedereen ziet ze. Metro stelt een voorsprong voor op basis van de speelsterkte of van jullie eerdere spellen samen.</translation>
    </message>
    <message>
        <source>A short line runs from a departure to an arrival across one tile alone.</source>
        <translation>Een korte lijn loopt over maar één tegel van een beginstation naar een eindstation.</translation>
    </message>
    <message>
        <source>You may make one only as a last resort, when your tile fits nowhere else.</source>
        <translation>Dat mag alleen als je tegel nergens anders past.</translation>
    </message>
    <message>
        <source>In this game a tile that you have just drawn may make one. Any other tile may only as a last resort, when it fits nowhere else.</source>
        <translation>In dit spel mag dat met een tegel die je net hebt getrokken. Met een andere tegel mag het alleen als hij nergens anders past.</translation>
    </message>
    <message>
        <source>In this game that is allowed.</source>
        <translation>In dit spel mag dat.</translation>
    </message>
    <message>
        <source>Lay any one of your tiles, then take a new one while the pile lasts.</source>
        <translation>Leg een van je tegels en pak daarna een nieuwe, zolang er voorraad is.</translation>
    </message>
    <message>
        <source>Lay your tile, then take a new one while the pile lasts.</source>
        <translation>Leg je tegel en pak daarna een nieuwe, zolang er voorraad is.</translation>
    </message>
    <message>
        <source>In this game you may turn a tile any way round.</source>
        <translation>In dit spel mag je een tegel draaien zoals je wilt.</translation>
    </message>
    <message>
        <source>A tile cannot be turned: its red arrow points up.</source>
        <translation>Je mag een tegel niet draaien: de rode pijl wijst omhoog.</translation>
    </message>
    <message>
        <source>Or draw the top tile of the pile: you must then lay that one, and you keep your own. Nobody ever passes.</source>
        <translation>Of trek de bovenste tegel van de voorraad: die moet je dan leggen, en je houdt de jouwe. Niemand past.</translation>
    </message>
    <message>
        <source>It goes on an empty square along the edge of the board, or shares a side with another tile. A corner is not enough, and neither is the central station. You may lengthen or finish anybody’s line.</source>
        <translation>Hij komt op een leeg veld, langs de rand of tegen de zijkant van een andere tegel. Een hoek is niet genoeg, en het centraal station ook niet. Je mag ieders lijn verlengen of afmaken.</translation>
    </message>
    <message>
        <source>Allowed: the Wagram line is a short line.</source>
        <translation>Dit mag: lijn Wagram is een korte lijn.</translation>
    </message>
    <message>
        <source>The rules of this game: %1.</source>
        <translation>Zo wordt dit spel gespeeld. %1.</translation>
    </message>
    <message>
        <source>There are 32 stations round the board. Those in your colour are yours, and each has one of your trains. With three, five or six players, stations 16 and 17 belong to nobody.</source>
        <translation>Rond het spelbord liggen 32 stations. Die in jouw kleur zijn van jou, en bij elk staat een metrowagon van je. Met drie, vijf of zes spelers zijn station 16 en 17 van niemand.</translation>
    </message>
    <message numerus="yes">
        <source>The 60 tiles are shuffled. Everybody gets %n of them, and the rest form the pile.</source>
        <translation>
            <numerusform>De 60 tegels worden geschud. Iedereen krijgt er %n, en de rest is de voorraad.</numerusform>
            <numerusform>De 60 tegels worden geschud. Iedereen krijgt er %n, en de rest is de voorraad.</numerusform>
        </translation>
    </message>
    <message>
        <source>The youngest starts. You can also pick somebody, or draw lots. The turn then goes down the list of players, and round again.</source>
        <translation>De jongste begint. Je kunt ook iemand kiezen, of loten. Daarna speelt iedereen om de beurt, in de volgorde van de lijst.</translation>
    </message>
    <message>
        <source>Turning tiles: the arrow does not matter, and a tile may be laid any way round.</source>
        <translation>Tegels draaien: de pijl telt niet, en je legt een tegel zoals je wilt.</translation>
    </message>
    <message>
        <source>French rules: a tile that has just been drawn may make a short line. Dutch rules: any tile may.</source>
        <translation>Franse spelregels: een net getrokken tegel mag een korte lijn maken. Nederlandse spelregels: elke tegel mag dat.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>Als je aan de beurt bent</translation>
    </message>
    <message>
        <source>This job (house rule)</source>
        <translation>Deze opdracht (huisregel)</translation>
    </message>
    <message>
        <source>Everybody plays on one side, with open tiles, and nobody owns a line. Tiles are laid and lines are counted as in the rules below.</source>
        <translation>Iedereen speelt samen, met open tegels, en de lijnen zijn van niemand. Tegels leggen en lijnen tellen gaat zoals in de regels hieronder.</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Kort spel (huisregel)</translation>
    </message>
    <message>
        <source>The game starts with 24 tiles laid, or 25 for five players. Their points count.</source>
        <translation>Het spel begint met 24 gelegde tegels, of 25 bij vijf spelers. De punten daarvan tellen mee.</translation>
    </message>
</context>
<context>
    <name>metro::SeatCard</name>
    <message>
        <source>Person</source>
        <translation>Mens</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Speler toevoegen</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Naam van speler %1</translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation>Speler %1: mens of computer</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Begint</translation>
    </message>
    <message>
        <source>Move to the left: %1</source>
        <translation>Naar links schuiven: %1</translation>
    </message>
    <message>
        <source>Move to the right: %1</source>
        <translation>Naar rechts schuiven: %1</translation>
    </message>
    <message>
        <source>Leave the table: %1</source>
        <translation>Uit het spel halen: %1</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Keuzes voor %1</translation>
    </message>
</context>
<context>
    <name>metro::SeatDetails</name>
    <message>
        <source>These choices apply on this person’s turn, and Metro remembers them.</source>
        <translation>Dit geldt wanneer die persoon aan de beurt is, en Metro onthoudt het.</translation>
    </message>
    <message>
        <source>A head start counts from the first move. A usual final score is about %1 points.</source>
        <translation>Een voorsprong telt vanaf de eerste zet. Een gewone eindscore is ongeveer %1 punten.</translation>
    </message>
    <message>
        <source>Metro can suggest head starts after your first game together.</source>
        <translation>Na jullie eerste spel samen kan Metro een voorsprong voorstellen.</translation>
    </message>
    <message numerus="yes">
        <source>The suggestion rests on your last %n game(s) together.</source>
        <translation>
            <numerusform>Het voorstel gaat uit van %n eerder spel van jullie samen.</numerusform>
            <numerusform>Het voorstel gaat uit van jullie laatste %n spellen samen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The suggestion rests on these players’ ratings: %1.</source>
        <translation>Het voorstel gaat uit van de speelsterkte van %1.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Geen voorsprong</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Keuzes voor %1</translation>
    </message>
    <message>
        <source>Pick a portrait for %1</source>
        <translation>Kies een portret voor %1</translation>
    </message>
    <message>
        <source>Head start:</source>
        <translation>Voorsprong:</translation>
    </message>
    <message>
        <source>Head start for %1</source>
        <translation>Voorsprong voor %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Voorstellen</translation>
    </message>
    <message>
        <source>More head start</source>
        <translation>Meer voorsprong</translation>
    </message>
    <message>
        <source>Less head start</source>
        <translation>Minder voorsprong</translation>
    </message>
</context>
<context>
    <name>metro::SequelPage</name>
    <message>
        <source>Instead: %1</source>
        <translation>Andere zet: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Gespeeld: %1</translation>
    </message>
    <message>
        <source>One way that it could go on, with imagined tiles.</source>
        <translation>Zo zou het verder kunnen gaan, met verzonnen tegels.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de analyse</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>Chance of winning for %1 here: %2.</source>
        <translation>Winkans voor %1 hier: %2.</translation>
    </message>
    <message>
        <source>Over many such games, %1 gains about %2 with this move.</source>
        <translation>Gemiddeld wint %1 met deze zet ongeveer %2 extra.</translation>
    </message>
</context>
<context>
    <name>metro::SeriesPage</name>
    <message>
        <source>End this series? No game of it is finished.</source>
        <translation>Deze wedstrijd stoppen? Er is nog geen ronde uitgespeeld.</translation>
    </message>
    <message>
        <source>End this series? The present standings will be final.</source>
        <translation>Deze wedstrijd stoppen? De huidige stand wordt dan de eindstand.</translation>
    </message>
    <message>
        <source>&amp;End the series</source>
        <translation>Wedstrijd &amp;stoppen</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nieuw spel…</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Ronde %1 spelen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>End the series…</source>
        <translation>Wedstrijd stoppen…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>%1 begint de volgende ronde</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Change who plays…</source>
        <translation>Spelers wijzigen…</translation>
    </message>
    <message>
        <source>Continue game %1</source>
        <translation>Ronde %1 voortzetten</translation>
    </message>
</context>
<context>
    <name>metro::SettingsPage</name>
    <message>
        <source>For everybody</source>
        <translation>Voor iedereen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>For one person</source>
        <translation>Voor één persoon</translation>
    </message>
    <message>
        <source>These apply when it is this person’s turn.</source>
        <translation>Dit geldt wanneer die persoon aan de beurt is.</translation>
    </message>
    <message>
        <source>Whose settings</source>
        <translation>Voor wie</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>Click a square to try the animation and the sound.</source>
        <translation>Klik op een veld om de animatie en het geluid te proberen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Guests and new people</source>
        <translation>Gasten en nieuwe spelers</translation>
    </message>
</context>
<context>
    <name>metro::SummaryCard</name>
    <message>
        <source>No mistake here was plain to see.</source>
        <translation>Er was geen fout die je duidelijk had kunnen zien.</translation>
    </message>
    <message>
        <source>Move %1: %2 – Well found! Most players of this strength miss it</source>
        <translation>Zet %1: %2 – Goed gezien! Op dit niveau missen de meesten dat</translation>
    </message>
    <message>
        <source>For next time. %1</source>
        <translation>Voor de volgende keer. %1</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Les volgen</translation>
    </message>
    <message>
        <source>Of the mistakes that you could have seen, these cost most:</source>
        <translation>Van de fouten die je kon zien, kostten deze het meest:</translation>
    </message>
</context>
<context>
    <name>metro::TableChoices</name>
    <message>
        <source>In a series the scores add up, and the seats move on after each game. You can quit, and go on another day.</source>
        <translation>In een wedstrijd tellen de scores op, en na elke ronde schuift iedereen een plaats op. Je kunt stoppen en een andere dag verder spelen.</translation>
    </message>
    <message>
        <source>Everybody’s tiles lie face up.</source>
        <translation>Ieders tegels liggen open.</translation>
    </message>
    <message>
        <source>Your tile stays face down until you show it.</source>
        <translation>Je tegel blijft gedekt tot je hem bekijkt.</translation>
    </message>
    <message>
        <source>The same number always gives the same tiles.</source>
        <translation>Hetzelfde nummer geeft altijd dezelfde tegels.</translation>
    </message>
    <message>
        <source>The lot falls on %1.</source>
        <translation>Het lot valt op %1.</translation>
    </message>
    <message>
        <source>The rules let the youngest start.</source>
        <translation>Volgens de spelregels begint de jongste.</translation>
    </message>
    <message>
        <source>Partners add their scores (a house rule): %1. Move with the arrows for another partner.</source>
        <translation>Teamgenoten tellen hun scores op (een huisregel): %1. Schuif op met de pijlen voor een ander team.</translation>
    </message>
    <message>
        <source>&amp;Play:</source>
        <translation>S&amp;pelen:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regels:</translation>
    </message>
    <message>
        <source>&amp;Who starts:</source>
        <translation>&amp;Wie begint:</translation>
    </message>
    <message>
        <source>T&amp;iles:</source>
        <translation>Te&amp;gels:</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>&amp;Teams:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>Spel&amp;nummer:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Eén spel</translation>
    </message>
    <message>
        <source>A series until we stop</source>
        <translation>Wedstrijd tot we stoppen</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>Wedstrijd van %n ronde</numerusform>
            <numerusform>Wedstrijd van %n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Loten</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Open for all to see</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Ieder voor zich</translation>
    </message>
    <message>
        <source>Only with four or six players</source>
        <translation>Alleen met vier of zes spelers</translation>
    </message>
    <message>
        <source>Two teams of three</source>
        <translation>Twee teams van drie</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Twee duo’s</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Drie duo’s</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>The game starts on a board that is already begun, and fair to all. That is a house rule.</source>
        <translation>Er liggen al tegels op het spelbord, eerlijk voor iedereen. Dat is een huisregel.</translation>
    </message>
    <message>
        <source>S&amp;hort game</source>
        <translation>&amp;Kort spel</translation>
    </message>
</context>
<context>
    <name>metro::TryPage</name>
    <message>
        <source>Try a move</source>
        <translation>Zet proberen</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>In het spel: %1</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de analyse</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Jouw poging: %1</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Nog eens proberen</translation>
    </message>
</context>
<context>
    <name>metro::TurnClock</name>
    <message>
        <source>Turn timer</source>
        <translation>Bedenktijd</translation>
    </message>
</context>
<context>
    <name>metro::TurnHeading</name>
    <message>
        <source>No rush, %1, but it is time to choose.</source>
        <translation>Geen haast, %1, maar het is tijd om te kiezen.</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Ingedrukt houden om te kijken</translation>
    </message>
    <message>
        <source>Hide again</source>
        <translation>Weer verbergen</translation>
    </message>
</context>
<context>
    <name>metro::TurnPanel</name>
    <message>
        <source>Paused. If you continue, the later moves are replaced.</source>
        <translation>Gepauzeerd. Als je doorgaat, vervallen de zetten hierna.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Gepauzeerd.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>De computer denkt na…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>Deze tegel past nergens anders en mag daarom een korte lijn maken.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Leg je tegel op het spelbord.</translation>
    </message>
    <message numerus="yes">
        <source>Show my tile(s)</source>
        <translation>
            <numerusform>Mijn tegel bekijken</numerusform>
            <numerusform>Mijn tegels bekijken</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauzeren</translation>
    </message>
    <message>
        <source>The pile is empty</source>
        <translation>De voorraad is op</translation>
    </message>
    <message>
        <source>The hint is to draw a tile.</source>
        <translation>Tip: trek een tegel.</translation>
    </message>
    <message>
        <source>You have gone back. A new move replaces the later ones.</source>
        <translation>Je bekijkt een eerdere zet. Als je hier speelt, vervallen de zetten daarna.</translation>
    </message>
    <message>
        <source>No peeking, everybody else!</source>
        <translation>Niet spieken!</translation>
    </message>
    <message>
        <source>This way round, the tile fits nowhere. Turn it.</source>
        <translation>Zo past de tegel nergens. Draai hem.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn. You keep your own for later.</source>
        <translation>Leg de getrokken tegel. Je eigen tegel bewaar je voor later.</translation>
    </message>
    <message>
        <source>Pick one of your tiles, and lay it on the board.</source>
        <translation>Kies een van je tegels en leg hem.</translation>
    </message>
    <message>
        <source>Lay your tile on a dotted square.</source>
        <translation>Leg je tegel op een veld met een stip.</translation>
    </message>
    <message>
        <source>Back to the latest move</source>
        <translation>Naar de laatste zet</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Liever trekken</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Tegel draaien</translation>
    </message>
    <message>
        <source>You have gone back. The result stands, and another move starts a free copy.</source>
        <translation>Je bekijkt een eerdere zet. De uitslag blijft staan, en een andere zet begint een vrije kopie.</translation>
    </message>
    <message>
        <source>Lay your tile, or draw another and lay that.</source>
        <translation>Leg je tegel, of trek een andere en leg die.</translation>
    </message>
    <message>
        <source>Your tile cannot go there.</source>
        <translation>Daar mag je tegel niet liggen.</translation>
    </message>
    <message>
        <source>Click it again to lay your tile.</source>
        <translation>Klik nog eens om je tegel te leggen.</translation>
    </message>
    <message>
        <source>Try drawing a new tile.</source>
        <translation>Trek eens een nieuwe tegel.</translation>
    </message>
    <message>
        <source>Try the gold square.</source>
        <translation>Probeer het gouden veld.</translation>
    </message>
    <message>
        <source>Turn your tile.</source>
        <translation>Draai je tegel.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Klik op een veld.</translation>
    </message>
    <message>
        <source>Click a dot.</source>
        <translation>Klik op een stip.</translation>
    </message>
    <message>
        <source>My lines</source>
        <translation>Mijn lijnen</translation>
    </message>
</context>
<context>
    <name>metro::TutorialPage</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Les %1 van %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Volgende les</translation>
    </message>
    <message>
        <source>There is no need to draw here: your own tile will do.</source>
        <translation>Je hoeft hier niet te trekken: je eigen tegel is goed genoeg.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Oplossing bekijken</translation>
    </message>
    <message>
        <source>Leave the lessons</source>
        <translation>Lessen verlaten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Spel beginnen</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Stelling %1 van %2</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Volgende stelling</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>It is right not to draw, but there is a better square.</source>
        <translation>Niet trekken is goed, maar er is een beter veld.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed zo!</translation>
    </message>
    <message>
        <source>It was right to draw. %1 Now lay the new tile.</source>
        <translation>Trekken was goed. %1 Leg nu de nieuwe tegel.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictKey</name>
    <message>
        <source>The points missed compare a move with the best one, over all lines.</source>
        <translation>De gemiste punten vergelijken een zet met de beste, over alle lijnen.</translation>
    </message>
    <message>
        <source>This was the tile in hand. The unseen tiles with a tick would have done better.</source>
        <translation>Dit was de tegel in de hand. De ongeziene tegels met een vinkje hadden het beter gedaan.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictView</name>
    <message>
        <source>Tile %1 on %2</source>
        <translation>Tegel %1 op %2</translation>
    </message>
</context>
<context>
    <name>metro::WorksPage</name>
    <message>
        <source>The Works, 1898 to 1900</source>
        <translation>De Aanleg, van 1898 tot 1900</translation>
    </message>
    <message>
        <source>Sixteen jobs of about ten minutes. Everybody plays on the same side, which is a house rule.</source>
        <translation>Zestien opdrachten van ongeveer tien minuten. Iedereen speelt samen, en dat is een huisregel.</translation>
    </message>
    <message>
        <source>Stars for %1: %2 of %3.</source>
        <translation>Sterren van %1: %2 van de %3.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Doel</translation>
    </message>
    <message>
        <source>Board:</source>
        <translation>Spelbord:</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Opdracht voortzetten</translation>
    </message>
    <message>
        <source>Start the job</source>
        <translation>Opdracht beginnen</translation>
    </message>
    <message>
        <source>Working out the stars…</source>
        <translation>Sterren berekenen…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>Nog %n tegel te leggen.</numerusform>
            <numerusform>Nog %n tegels te leggen.</numerusform>
        </translation>
    </message>
</context>
</TS>
