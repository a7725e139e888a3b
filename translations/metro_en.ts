<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;New Game…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Save</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Save &amp;As…</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>Re&amp;view the Game</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Print…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Players…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Rules</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Keys</translation>
    </message>
    <message>
        <source>&amp;About Metro</source>
        <translation>&amp;About Metro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Game</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Language</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Open &amp;Recent</translation>
    </message>
    <message>
        <source>About Metro</source>
        <translation>About Metro</translation>
    </message>
    <message>
        <source>An unofficial edition of Dirk Henn’s board game, with its own artwork.</source>
        <translation>An unofficial edition of Dirk Henn’s board game, with its own artwork.</translation>
    </message>
    <message>
        <source>The program is free software under the MIT licence.</source>
        <translation>The program is free software under the MIT licence.</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>&amp;Small Hint</source>
        <translation>&amp;Small Hint</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>Make a Backup</source>
        <translation>Make a Backup</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restore a Backup</translation>
    </message>
    <message>
        <source>Resi&amp;gn the Duel…</source>
        <translation>Resi&amp;gn the Duel…</translation>
    </message>
    <message>
        <source>S&amp;tandings of the Series</source>
        <translation>S&amp;tandings of the Series</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>S&amp;ettings</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Learn to Play</translation>
    </message>
    <message>
        <source>L&amp;egend</source>
        <translation>L&amp;egend</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Full screen</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Same deal again</translation>
    </message>
    <message>
        <source>No series is under way. You can begin one under Game → New Game.</source>
        <translation>No series is under way. You can begin one under Game → New Game.</translation>
    </message>
    <message>
        <source>Al&amp;bum</source>
        <translation>Al&amp;bum</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Next duel</translation>
    </message>
    <message>
        <source>This game has begun. People can come and go when it is over.</source>
        <translation>This game has begun. People can come and go when it is over.</translation>
    </message>
    <message>
        <source>The next game is open in another window.</source>
        <translation>The next game is open in another window.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>The Works</translation>
    </message>
</context>
<context>
    <name>AdviceText</name>
    <message>
        <source>Best move</source>
        <translation>Best move</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Good move</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Mistake</translation>
    </message>
    <message>
        <source>Lay the tile on %1.</source>
        <translation>Lay the tile on %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Draw a tile, and keep yours for later.</source>
        <translation>Draw a tile, and keep yours for later.</translation>
    </message>
    <message>
        <source>Is your tile of much use right now?</source>
        <translation>Is your tile of much use right now?</translation>
    </message>
    <message>
        <source>Look for the square where your tile does least harm.</source>
        <translation>Look for the square where your tile does least harm.</translation>
    </message>
    <message>
        <source>Can you help the %1 line (%2)?</source>
        <translation>Can you help the %1 line (%2)?</translation>
    </message>
    <message>
        <source>Can you spoil the %1 line (%2)?</source>
        <translation>Can you spoil the %1 line (%2)?</translation>
    </message>
    <message>
        <source>That move costs about %1.</source>
        <translation>That move costs about %1.</translation>
    </message>
    <message>
        <source>There was something much better to do.</source>
        <translation>There was something much better to do.</translation>
    </message>
    <message>
        <source>Small slip</source>
        <translation>Small slip</translation>
    </message>
    <message>
        <source>Big mistake</source>
        <translation>Big mistake</translation>
    </message>
    <message>
        <source>A drawn tile may do more than the one in hand.</source>
        <translation>A drawn tile may do more than the one in hand.</translation>
    </message>
    <message>
        <source>%1 (missed: %2)</source>
        <translation>%1 (%2 missed)</translation>
    </message>
    <message>
        <source>%1, your team</source>
        <translation>%1, your team</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>It %1.</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station for %3</source>
        <translation>takes the %1 line (%2) to the central station for %3</translation>
    </message>
    <message>
        <source>ends the %1 line (%2) with %3</source>
        <translation>ends the %1 line (%2) with %3</translation>
    </message>
    <message>
        <source>cuts the %1 line (%2) short, with %3 instead of about %4</source>
        <translation>cuts the %1 line (%2) short, with %3 instead of about %4</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>%1 (turned %2°)</source>
        <translation>%1 (turned %2°)</translation>
    </message>
    <message>
        <source>No move gains much here, and this one gives little away.</source>
        <translation>No move gains much here, and this one gives little away.</translation>
    </message>
    <message>
        <source>The point is to save the tile in hand, which is worth more later than now.</source>
        <translation>The point is to save the tile in hand, which is worth more later than now.</translation>
    </message>
    <message>
        <source>yours</source>
        <extracomment>Whose a line is, as in &quot;the Pigalle line (yours)&quot;.</extracomment>
        <translation>yours</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station too soon, with %3 instead of about %4</source>
        <translation>takes the %1 line (%2) to the central station too soon, with %3 instead of about %4</translation>
    </message>
    <message>
        <source>%1 may answer with a tile on %2 that %3.</source>
        <translation>%1 may answer with a tile on %2 that %3.</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>There was no other move.</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>%1 was better.</translation>
    </message>
    <message>
        <source>The tile on %1 %2.</source>
        <translation>The tile on %1 %2.</translation>
    </message>
    <message>
        <source>No one line shows why: the gain comes in later turns.</source>
        <translation>No one line shows why: the gain comes in later turns.</translation>
    </message>
    <message>
        <source>lengthens the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>lengthens the %1 line (%2), which should now end with about %3 instead of %4</translation>
    </message>
    <message>
        <source>sends the %1 line (%2) a poor way, so that it should end with about %3 instead of %4</source>
        <translation>sends the %1 line (%2) a poor way, so that it should end with about %3 instead of %4</translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would do better now.</source>
        <translation>
            <numerusform>%n of the %1 unseen tiles would do better now.</numerusform>
            <numerusform>%n of the %1 unseen tiles would do better now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would gain more than the others would lose.</source>
        <translation>
            <numerusform>%n of the %1 unseen tiles would gain more than the others would lose.</numerusform>
            <numerusform>%n of the %1 unseen tiles would gain more than the others would lose.</numerusform>
        </translation>
    </message>
    <message>
        <source>opens a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>opens a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</translation>
    </message>
    <message>
        <source>spoils a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>spoils a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</translation>
    </message>
    <message>
        <source>Drawing a tile was better.</source>
        <translation>Drawing a tile was better.</translation>
    </message>
    <message>
        <source>%1 was better, and drawing a tile better still.</source>
        <translation>%1 was better, and drawing a tile better still.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>That file is not a backup, so it is left as it is.</source>
        <translation>That file is not a backup, so it is left as it is.</translation>
    </message>
    <message>
        <source>It is not a backup of Metro.</source>
        <translation>It is not a backup of Metro.</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>--output FILE</source>
        <translation>--output FILE</translation>
    </message>
    <message>
        <source>Write all that Metro remembers to one file.</source>
        <translation>Write all that Metro remembers to one file.</translation>
    </message>
    <message>
        <source>The file to write. Only an earlier backup is replaced.</source>
        <translation>The file to write. Only an earlier backup is replaced.</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Name the file to write with --output.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Making the backup…</source>
        <translation>Making the backup…</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restoring the backup…</translation>
    </message>
    <message>
        <source>Metro backups (*.metrobackup)</source>
        <translation>Metro backups (*.metrobackup)</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>All the people and games in this backup were here already.</source>
        <translation>All the people and games in this backup were here already.</translation>
    </message>
    <message>
        <source>The backup is restored. People added: %L1. Games added: %L2.</source>
        <translation>The backup is restored. People added: %L1. Games added: %L2.</translation>
    </message>
    <message>
        <source>%1 had been erased, and is back.</source>
        <translation>%1 had been erased, and is back.</translation>
    </message>
    <message>
        <source>Cannot restore “%1”. %2 Nothing has been changed.</source>
        <translation>Cannot restore “%1”. %2 Nothing has been changed.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>%1, the paper boy</source>
        <translation>%1, the paper boy</translation>
    </message>
    <message>
        <source>%1, the schoolgirl</source>
        <translation>%1, the schoolgirl</translation>
    </message>
    <message>
        <source>%1, the baker</source>
        <translation>%1, the baker</translation>
    </message>
    <message>
        <source>%1, the flower seller</source>
        <translation>%1, the flower seller</translation>
    </message>
    <message>
        <source>%1, the cyclist</source>
        <translation>%1, the cyclist</translation>
    </message>
    <message>
        <source>%1, the laundress</source>
        <translation>%1, the laundress</translation>
    </message>
    <message>
        <source>%1, the milliner</source>
        <translation>%1, the milliner</translation>
    </message>
    <message>
        <source>%1, the ticket puncher</source>
        <translation>%1, the ticket puncher</translation>
    </message>
    <message>
        <source>%1, the café owner</source>
        <translation>%1, the café owner</translation>
    </message>
    <message>
        <source>%1, the painter</source>
        <translation>%1, the painter</translation>
    </message>
    <message>
        <source>%1, the motorist</source>
        <translation>%1, the motorist</translation>
    </message>
    <message>
        <source>%1, the stationmaster</source>
        <translation>%1, the stationmaster</translation>
    </message>
    <message>
        <source>%1, the card reader</source>
        <translation>%1, the card reader</translation>
    </message>
    <message>
        <source>%1, the professor</source>
        <translation>%1, the professor</translation>
    </message>
    <message>
        <source>%1, the countess</source>
        <translation>%1, the countess</translation>
    </message>
    <message>
        <source>%1, the chief engineer</source>
        <translation>%1, the chief engineer</translation>
    </message>
    <message>
        <source>Brings trains home early, for a few quick points.</source>
        <translation>Brings trains home early, for a few quick points.</translation>
    </message>
    <message>
        <source>Builds at home, and mostly leaves your lines alone.</source>
        <translation>Builds at home, and mostly leaves your lines alone.</translation>
    </message>
    <message>
        <source>Gambles on the pile nearly every turn.</source>
        <translation>Gambles on the pile nearly every turn.</translation>
    </message>
    <message>
        <source>Races for the central station.</source>
        <translation>Races for the central station.</translation>
    </message>
    <message>
        <source>Never draws: a tile in the hand is worth two in the pile.</source>
        <translation>Never draws: a tile in the hand is worth two in the pile.</translation>
    </message>
    <message>
        <source>Loves one long, winding line.</source>
        <translation>Loves one long, winding line.</translation>
    </message>
    <message>
        <source>Cuts your lines short at every chance.</source>
        <translation>Cuts your lines short at every chance.</translation>
    </message>
    <message>
        <source>Looks far ahead, and gives up points now for more later.</source>
        <translation>Looks far ahead, and gives up points now for more later.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The answer could not be written to standard output.</source>
        <translation>The answer could not be written to standard output.</translation>
    </message>
    <message>
        <source>Answer in one line of JSON.</source>
        <translation>Answer in one line of JSON.</translation>
    </message>
    <message>
        <source>The same number gives the same result (default: 0).</source>
        <translation>The same number gives the same result (default: 0).</translation>
    </message>
    <message>
        <source>The number of threads (default: one for each core).</source>
        <translation>The number of threads (default: one for each core).</translation>
    </message>
    <message>
        <source>--seed takes a whole number that is not negative.</source>
        <translation>--seed takes a whole number that is not negative.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 takes a whole number from %2 to %3.</translation>
    </message>
    <message>
        <source>“%1” is not a level. The levels are: %2.</source>
        <translation>“%1” is not a level. The levels are: %2.</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>Give exactly one file.</translation>
    </message>
    <message>
        <source>Reading saves from standard input needs --json.</source>
        <translation>Reading saves from standard input needs --json.</translation>
    </message>
    <message>
        <source>A line of standard input does not end.</source>
        <translation>A line of standard input does not end.</translation>
    </message>
    <message>
        <source>This command takes no file.</source>
        <translation>This command takes no file.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON.</source>
        <translation>Give each as a line of JSON.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The language of all text: %1.</source>
        <translation>The language of all text: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Show this help.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Show the version.</translation>
    </message>
    <message>
        <source>Usage: metro %1 [options]</source>
        <translation>Usage: metro %1 [options]</translation>
    </message>
    <message>
        <source>Usage: metro [FILE] [options]</source>
        <translation>Usage: metro [FILE] [options]</translation>
    </message>
    <message>
        <source>Play Metro, the tile-laying game, in a window.</source>
        <translation>Play Metro, the tile-laying game, in a window.</translation>
    </message>
    <message>
        <source>Commands, which need no display (metro COMMAND --help says more):</source>
        <translation>Commands, which need no display (metro COMMAND --help says more):</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options:</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>An option lacks its value, or has one that it does not take.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>There is no option “%1”.</translation>
    </message>
    <message>
        <source>--language takes one of these: %1.</source>
        <translation>--language takes one of these: %1.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>There is no command “%1”.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “metro --help” lists what works without one.</source>
        <translation>There is no display to open the window on. “metro --help” lists what works without one.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Try “%1 --help”.</translation>
    </message>
    <message>
        <source>Qt could not load the plugin that opens windows. Install it (on Debian: qt6-qpa-plugins), or check QT_QPA_PLATFORM.</source>
        <translation>Qt could not load the plugin that opens windows. Install it (on Debian: qt6-qpa-plugins), or check QT_QPA_PLATFORM.</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>[--date YYYY-MM-DD]</source>
        <translation>[--date YYYY-MM-DD]</translation>
    </message>
    <message>
        <source>Print a day’s deal as a save with no moves.</source>
        <translation>Print a day’s deal as a save with no moves.</translation>
    </message>
    <message>
        <source>The day (default: today).</source>
        <translation>The day (default: today).</translation>
    </message>
    <message>
        <source>--date takes a day of the calendar, such as 2027-01-31.</source>
        <translation>--date takes a day of the calendar, such as 2027-01-31.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Today’s deal</source>
        <translation>Today’s deal</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silver</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Not played yet</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Not finished</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>A tie</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Won by %n point</numerusform>
            <numerusform>Won by %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n point(s)</source>
        <translation>
            <numerusform>Lost by %n point</numerusform>
            <numerusform>Lost by %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, with help</translation>
    </message>
    <message>
        <source>Finished on a later try</source>
        <translation>Finished on a later try</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>It is damaged.</source>
        <translation>It is damaged.</translation>
    </message>
    <message>
        <source>Qt’s driver for SQLite is missing (on Debian: libqt6sql6-sqlite).</source>
        <translation>Qt’s driver for SQLite is missing (on Debian: libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>Another window is using it.</source>
        <translation>Another window is using it.</translation>
    </message>
    <message>
        <source>Metro may not read or write it, or its folder.</source>
        <translation>Metro may not read or write it, or its folder.</translation>
    </message>
</context>
<context>
    <name>DuelQuestions</name>
    <message>
        <source>Resign this duel against %1?</source>
        <translation>Resign this duel against %1?</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Resign</translation>
    </message>
    <message>
        <source>Your duel against %1 is not finished. To start another, you must resign it first.</source>
        <translation>Your duel against %1 is not finished. To start another, you must resign it first.</translation>
    </message>
    <message>
        <source>&amp;Continue It</source>
        <translation>&amp;Continue It</translation>
    </message>
    <message>
        <source>&amp;Resign It</source>
        <translation>&amp;Resign It</translation>
    </message>
    <message>
        <source>That duel is open in another window. Finish or resign it there.</source>
        <translation>That duel is open in another window. Finish or resign it there.</translation>
    </message>
</context>
<context>
    <name>EndingText</name>
    <message>
        <source>You have resigned</source>
        <translation>You have resigned</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>You win!</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Resigning costs nothing before your fifth tile.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss.</source>
        <translation>Resigning counts as a loss.</translation>
    </message>
    <message>
        <source>No stars, because the players were changed.</source>
        <translation>No stars, because the players were changed.</translation>
    </message>
    <message>
        <source>No stars, because you had played this deal before.</source>
        <translation>No stars, because you had played this deal before.</translation>
    </message>
    <message>
        <source>No stars, because you had help.</source>
        <translation>No stars, because you had help.</translation>
    </message>
    <message>
        <source>One star, for winning. Win by %1 for two.</source>
        <translation>One star, for winning. Win by %1 for two.</translation>
    </message>
    <message>
        <source>Two stars, for winning by %1 or more. Win by %2 for three.</source>
        <translation>Two stars, for winning by %1 or more. Win by %2 for three.</translation>
    </message>
    <message>
        <source>Three stars, for winning by %1 or more.</source>
        <translation>Three stars, for winning by %1 or more.</translation>
    </message>
    <message>
        <source>No medal, because only the first attempt counts.</source>
        <translation>No medal, because only the first attempt counts.</translation>
    </message>
    <message>
        <source>No medal, because you had help.</source>
        <translation>No medal, because you had help.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n point(s)!</source>
        <translation>
            <numerusform>%1, with %n point!</numerusform>
            <numerusform>%1, with %n points!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your medal is being worked out.</source>
        <translation>Your medal is being worked out.</translation>
    </message>
    <message numerus="yes">
        <source>No medal this time. Bronze was %n point(s) away.</source>
        <translation>
            <numerusform>No medal this time. Bronze was %n point away.</numerusform>
            <numerusform>No medal this time. Bronze was %n points away.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game like this is for fun. Stars and a rating come from “Play alone”.</source>
        <translation>A game like this is for fun. Stars and a rating come from “Play alone”.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has built the longest line of the house: %n passage(s).</source>
        <translation>
            <numerusform>%1 has built the longest line of the house: %n passage.</numerusform>
            <numerusform>%1 has built the longest line of the house: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the best score of the house: %n point(s).</source>
        <translation>
            <numerusform>%1 has the best score of the house: %n point.</numerusform>
            <numerusform>%1 has the best score of the house: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest line yet: %n passage(s).</source>
        <translation>
            <numerusform>Your longest line yet: %n passage.</numerusform>
            <numerusform>Your longest line yet: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best score yet: %n point(s).</source>
        <translation>
            <numerusform>Your best score yet: %n point.</numerusform>
            <numerusform>Your best score yet: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest line yet for %1: %n passage(s).</source>
        <translation>
            <numerusform>The longest line yet for %1: %n passage.</numerusform>
            <numerusform>The longest line yet for %1: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best score yet for %1: %n point(s).</source>
        <translation>
            <numerusform>The best score yet for %1: %n point.</numerusform>
            <numerusform>The best score yet for %1: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>On move %1 you ended a line that had far to go.</source>
        <translation>On move %1 you ended a line that had far to go.</translation>
    </message>
    <message>
        <source>On move %1 your tile helped an opponent’s line.</source>
        <translation>On move %1 your tile helped an opponent’s line.</translation>
    </message>
    <message>
        <source>On move %1 you drew, though you held a good tile.</source>
        <translation>On move %1 you drew, though you held a good tile.</translation>
    </message>
    <message>
        <source>On move %1 it was better to draw a tile.</source>
        <translation>On move %1 it was better to draw a tile.</translation>
    </message>
    <message>
        <source>On move %1 you could have spoilt an opponent’s line.</source>
        <translation>On move %1 you could have spoilt an opponent’s line.</translation>
    </message>
    <message>
        <source>On move %1 you missed a chance for your own line.</source>
        <translation>On move %1 you missed a chance for your own line.</translation>
    </message>
    <message>
        <source>On move %1 you sent a line of yours a poor way.</source>
        <translation>On move %1 you sent a line of yours a poor way.</translation>
    </message>
    <message>
        <source>No star this time. It takes more points than your opponent.</source>
        <translation>No star this time. It takes more points than your opponent.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file does not exist.</source>
        <translation>The file does not exist.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>It is a folder, not a file.</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>You do not have permission to read it.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>The system reports: %1</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>The folder does not exist.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>The file is read-only.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>It is not an ordinary file.</translation>
    </message>
    <message>
        <source>You do not have permission to write in this folder.</source>
        <translation>You do not have permission to write in this folder.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>It is larger than the limit of %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>Cannot open “%1”. %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Cannot write “%1”. %2</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>It could not be written whole. The disk may be full.</translation>
    </message>
    <message>
        <source>A saved game may be in this file, so it is left as it is.</source>
        <translation>A saved game may be in this file, so it is left as it is.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>≈%1 in the end · %2% to win</source>
        <translation>≈%1 in the end · %2% to win</translation>
    </message>
    <message numerus="yes">
        <source>It is likely to bring about %n point(s).</source>
        <translation>
            <numerusform>It is likely to bring about %n point.</numerusform>
            <numerusform>It is likely to bring about %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ on a sign is that line’s worth: the points that it is likely to bring. The forecast counts as help.</source>
        <translation>≈ on a sign is that line’s worth: the points that it is likely to bring. The forecast counts as help.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) under way</source>
        <translation>
            <numerusform>%n point under way</numerusform>
            <numerusform>%n points under way</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>The deal of %1</source>
        <translation>The deal of %1</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Game %1 of a series</translation>
    </message>
    <message>
        <source>Game from a file</source>
        <translation>Game from a file</translation>
    </message>
    <message>
        <source>Free game</source>
        <translation>Free game</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Go back to an earlier move? That counts as help.</source>
        <translation>Go back to an earlier move? That counts as help.</translation>
    </message>
    <message>
        <source>Show the forecast in this game? That counts as help.</source>
        <translation>Show the forecast in this game? That counts as help.</translation>
    </message>
    <message>
        <source>Play this game with your coach? That counts as help.</source>
        <translation>Play this game with your coach? That counts as help.</translation>
    </message>
    <message>
        <source>Review the game before it is over? That counts as help.</source>
        <translation>Review the game before it is over? That counts as help.</translation>
    </message>
    <message>
        <source>Change who is playing? That counts as help.</source>
        <translation>Change who is playing? That counts as help.</translation>
    </message>
    <message>
        <source>Take a hint? That counts as help.</source>
        <translation>Take a hint? That counts as help.</translation>
    </message>
    <message>
        <source>With help, this deal earns no medal. It still counts for your streak.</source>
        <translation>With help, this deal earns no medal. It still counts for your streak.</translation>
    </message>
    <message>
        <source>With help, a win earns no stars and does not raise your rating. A loss still counts.</source>
        <translation>With help, a win earns no stars and does not raise your rating. A loss still counts.</translation>
    </message>
    <message>
        <source>&amp;Show the Forecast</source>
        <translation>&amp;Show the Forecast</translation>
    </message>
    <message>
        <source>&amp;With the Coach</source>
        <translation>&amp;With the Coach</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>&amp;Review the Game</translation>
    </message>
    <message>
        <source>Change the &amp;Players</source>
        <translation>Change the &amp;Players</translation>
    </message>
    <message>
        <source>&amp;Take a Hint</source>
        <translation>&amp;Take a Hint</translation>
    </message>
    <message>
        <source>Counts for your rating</source>
        <translation>Counts for your rating</translation>
    </message>
    <message>
        <source>With help: only a loss counts</source>
        <translation>With help: only a loss counts</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Counts as a loss</translation>
    </message>
    <message>
        <source>Counts for a medal</source>
        <translation>Counts for a medal</translation>
    </message>
    <message>
        <source>Second try: no medal</source>
        <translation>Second try: no medal</translation>
    </message>
    <message>
        <source>With help: no medal</source>
        <translation>With help: no medal</translation>
    </message>
    <message>
        <source>Counts for the series</source>
        <translation>Counts for the series</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Just for fun</translation>
    </message>
    <message>
        <source>Duel with %1</source>
        <translation>Duel with %1</translation>
    </message>
    <message>
        <source>Rated duel</source>
        <translation>Rated duel</translation>
    </message>
    <message>
        <source>&amp;Take the Move Back</source>
        <translation>&amp;Take the Move Back</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>A series of %n game</numerusform>
            <numerusform>A series of %n games</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, tile %2</source>
        <translation>%1, tile %2</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Your turn</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 resigned</translation>
    </message>
    <message>
        <source>Won, %1 to %2</source>
        <translation>Won, %1 to %2</translation>
    </message>
    <message>
        <source>Lost, %1 to %2</source>
        <translation>Lost, %1 to %2</translation>
    </message>
    <message>
        <source>%1 won with %2</source>
        <translation>%1 won with %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 won</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay</source>
        <translation>
            <numerusform>%n tile to lay</numerusform>
            <numerusform>%n tiles to lay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1 and %n other</numerusform>
            <numerusform>%1 and %n others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesCommand</name>
    <message>
        <source>List the games that were played here, oldest first.</source>
        <translation>List the games that were played here, oldest first.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>finished</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfinished</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>resigned</translation>
    </message>
</context>
<context>
    <name>HabitText</name>
    <message>
        <source>You finish your lines too early</source>
        <translation>You finish your lines too early</translation>
    </message>
    <message>
        <source>Your tiles help the others</source>
        <translation>Your tiles help the others</translation>
    </message>
    <message>
        <source>You draw while you hold a good tile</source>
        <translation>You draw while you hold a good tile</translation>
    </message>
    <message>
        <source>You draw too rarely</source>
        <translation>You draw too rarely</translation>
    </message>
    <message>
        <source>You leave the others’ lines alone</source>
        <translation>You leave the others’ lines alone</translation>
    </message>
    <message>
        <source>You miss chances for your own lines</source>
        <translation>You miss chances for your own lines</translation>
    </message>
    <message>
        <source>Let a line run while it has room. It can only get longer.</source>
        <translation>Let a line run while it has room. It can only get longer.</translation>
    </message>
    <message>
        <source>Try your tile on every square before you draw.</source>
        <translation>Try your tile on every square before you draw.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can end an opponent’s best line.</source>
        <translation>Each turn, look whether your tile can end an opponent’s best line.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can lead a line of yours onto long track or to the centre.</source>
        <translation>Each turn, look whether your tile can lead a line of yours onto long track or to the centre.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %n time(s), and cost you about %1 a game.</source>
        <translation>
            <numerusform>It came up %n time, and cost you about %1 a game.</numerusform>
            <numerusform>It came up %n times, and cost you about %1 a game.</numerusform>
        </translation>
    </message>
    <message>
        <source>You send your lines a poor way</source>
        <translation>You send your lines a poor way</translation>
    </message>
    <message>
        <source>See where your lines would wait next, and give them room away from the edge.</source>
        <translation>See where your lines would wait next, and give them room away from the edge.</translation>
    </message>
    <message>
        <source>Draw when your tile does little on every square, and only then.</source>
        <translation>Draw when your tile does little on every square, and only then.</translation>
    </message>
    <message>
        <source>Before you lay a tile, check whether it lengthens an opponent’s line.</source>
        <translation>Before you lay a tile, check whether it lengthens an opponent’s line.</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s).</source>
        <translation>
            <numerusform>Longest line: %1 (%2), with %n passage.</numerusform>
            <numerusform>Longest line: %1 (%2), with %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was %n point(s) behind after tile %2.</source>
        <translation>
            <numerusform>%1 was %n point behind after tile %2.</numerusform>
            <numerusform>%1 was %n points behind after tile %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scored %n point(s) with a single tile, on %2.</source>
        <translation>
            <numerusform>%1 scored %n point with a single tile, on %2.</numerusform>
            <numerusform>%1 scored %n points with a single tile, on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n line(s) reach the central station.</source>
        <translation>
            <numerusform>%1 had %n line reach the central station.</numerusform>
            <numerusform>%1 had %n lines reach the central station.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one point lay between the best.</source>
        <translation>Not one point lay between the best.</translation>
    </message>
    <message numerus="yes">
        <source>The game was won by %n point(s).</source>
        <translation>
            <numerusform>The game was won by %n point.</numerusform>
            <numerusform>The game was won by %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintCommand</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Give the computer’s choice for the player to move.</source>
        <translation>Give the computer’s choice for the player to move.</translation>
    </message>
    <message>
        <source>One of: %1 (default: master).</source>
        <translation>One of: %1 (default: master).</translation>
    </message>
    <message>
        <source>Tile %1, turned %2° clockwise.</source>
        <translation>Tile %1, turned %2° clockwise.</translation>
    </message>
</context>
<context>
    <name>JobFormat</name>
    <message>
        <source>The keys in “%1” do not fit its kind.</source>
        <translation>The keys in “%1” do not fit its kind.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>The job</source>
        <translation>The job</translation>
    </message>
    <message>
        <source>The crew</source>
        <translation>The crew</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>The paper round</source>
        <translation>The paper round</translation>
    </message>
    <message>
        <source>I sell my papers on the train. The longer the ride, the more I sell!</source>
        <translation>I sell my papers on the train. The longer the ride, the more I sell!</translation>
    </message>
    <message>
        <source>The school outing</source>
        <translation>The school outing</translation>
    </message>
    <message>
        <source>My class is going on an outing. Can our train pass all the flags?</source>
        <translation>My class is going on an outing. Can our train pass all the flags?</translation>
    </message>
    <message>
        <source>Bread for all Paris</source>
        <translation>Bread for all Paris</translation>
    </message>
    <message>
        <source>All roads to the fair</source>
        <translation>All roads to the fair</translation>
    </message>
    <message>
        <source>Crowds are coming to the Exhibition. Bring them right to the Tower!</source>
        <translation>Crowds are coming to the Exhibition. Bring them right to the Tower!</translation>
    </message>
    <message>
        <source>The great race</source>
        <translation>The great race</translation>
    </message>
    <message>
        <source>I have bet that I can outlast any train. Build one line that will tire me out!</source>
        <translation>I have bet that I can outlast any train. Build one line that will tire me out!</translation>
    </message>
    <message>
        <source>Clean shirts</source>
        <translation>Clean shirts</translation>
    </message>
    <message>
        <source>Each basket has its own address. Mind you don’t mix them up!</source>
        <translation>Each basket has its own address. Mind you don’t mix them up!</translation>
    </message>
    <message>
        <source>Hats across town</source>
        <translation>Hats across town</translation>
    </message>
    <message>
        <source>My neighbours all have my hats. Send them to the other sides of town!</source>
        <translation>My neighbours all have my hats. Send them to the other sides of town!</translation>
    </message>
    <message>
        <source>Tickets, please</source>
        <translation>Tickets, please</translation>
    </message>
    <message>
        <source>On a short ride I have no time to punch the tickets. Leave no line short!</source>
        <translation>On a short ride I have no time to punch the tickets. Leave no line short!</translation>
    </message>
    <message>
        <source>The regulars</source>
        <translation>The regulars</translation>
    </message>
    <message>
        <source>My regulars ride three lines. They pay double at my café under the Tower!</source>
        <translation>My regulars ride three lines. They pay double at my café under the Tower!</translation>
    </message>
    <message>
        <source>Ten views of Paris</source>
        <translation>Ten views of Paris</translation>
    </message>
    <message>
        <source>I shall paint from the carriage window. One ride must show me all my views.</source>
        <translation>I shall paint from the carriage window. One ride must show me all my views.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>There and back</translation>
    </message>
    <message>
        <source>I leave my motor car at the station. So bring me back to where I got on!</source>
        <translation>I leave my motor car at the station. So bring me back to where I got on!</translation>
    </message>
    <message>
        <source>No favourites</source>
        <translation>No favourites</translation>
    </message>
    <message>
        <source>The inspector looks only at the worst of my three lines. None may lag behind.</source>
        <translation>The inspector looks only at the worst of my three lines. None may lag behind.</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <translation>Lucky seven</translation>
    </message>
    <message>
        <source>The cards say seven. Six is too few, my dear, and eight is too many.</source>
        <translation>The cards say seven. Six is too few, my dear, and eight is too many.</translation>
    </message>
    <message>
        <source>Time for a lecture</source>
        <translation>Time for a lecture</translation>
    </message>
    <message>
        <source>My lecture needs a very long ride. Give up some lines, so that others have the track.</source>
        <translation>My lecture needs a very long ride. Give up some lines, so that others have the track.</translation>
    </message>
    <message>
        <source>The opening ball</source>
        <translation>The opening ball</translation>
    </message>
    <message>
        <source>Six guests, six houses, and not one of them will change trains. See to it.</source>
        <translation>Six guests, six houses, and not one of them will change trains. See to it.</translation>
    </message>
    <message>
        <source>The nineteenth of July</source>
        <translation>The nineteenth of July</translation>
    </message>
    <message>
        <source>Tomorrow we open, and over half the network is unbuilt. Make it our masterpiece.</source>
        <translation>Tomorrow we open, and over half the network is unbuilt. Make it our masterpiece.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>The Works</translation>
    </message>
    <message>
        <source>The most points</source>
        <translation>The most points</translation>
    </message>
    <message>
        <source>To the centre</source>
        <translation>To the centre</translation>
    </message>
    <message>
        <source>The longest line</source>
        <translation>The longest line</translation>
    </message>
    <message>
        <source>Favourite lines</source>
        <translation>Favourite lines</translation>
    </message>
    <message>
        <source>Past the flags</source>
        <translation>Past the flags</translation>
    </message>
    <message>
        <source>From station to station</source>
        <translation>From station to station</translation>
    </message>
    <message>
        <source>Across town</source>
        <translation>Across town</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>No short lines</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>Round trips</translation>
    </message>
    <message>
        <source>The weakest line</source>
        <translation>The weakest line</translation>
    </message>
    <message>
        <source>Just the right length</source>
        <translation>Just the right length</translation>
    </message>
    <message>
        <source>Fresh boards</source>
        <translation>Fresh boards</translation>
    </message>
    <message>
        <source>Paris is never finished. Choose a goal, and I shall find you a building site.</source>
        <translation>Paris is never finished. Choose a goal, and I shall find you a building site.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Not quite enough yet, but now you know the ground. Shall we try again?</source>
        <translation>Not quite enough yet, but now you know the ground. Shall we try again?</translation>
    </message>
    <message>
        <source>That will do nicely. Thank you!</source>
        <translation>That will do nicely. Thank you!</translation>
    </message>
    <message>
        <source>Make all lines long. Each passage is a point, and the centre doubles them.</source>
        <translation>Make all lines long. Each passage is a point, and the centre doubles them.</translation>
    </message>
    <message>
        <source>Lead lines into the central station.</source>
        <translation>Lead lines into the central station.</translation>
    </message>
    <message>
        <source>Make one line as long as you can. Any line will do.</source>
        <translation>Make one line as long as you can. Any line will do.</translation>
    </message>
    <message numerus="yes">
        <source>Make the %1 line(s) long. Each passage is a point, and the centre doubles them.</source>
        <translation>
            <numerusform>Make the %1 line long. Each passage is a point, and the centre doubles them.</numerusform>
            <numerusform>Make the %1 lines long. Each passage is a point, and the centre doubles them.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead the %1 line over the squares with a flag.</source>
        <translation>Lead the %1 line over the squares with a flag.</translation>
    </message>
    <message>
        <source>End lines at a station on another side of the board than their own.</source>
        <translation>End lines at a station on another side of the board than their own.</translation>
    </message>
    <message>
        <source>Give as many lines as you can at least %1.</source>
        <translation>Give as many lines as you can at least %1.</translation>
    </message>
    <message>
        <source>Bring lines back to the station where they began.</source>
        <translation>Bring lines back to the station where they began.</translation>
    </message>
    <message>
        <source>Make the %1 lines long. Only the shortest of them counts.</source>
        <translation>Make the %1 lines long. Only the shortest of them counts.</translation>
    </message>
    <message>
        <source>End lines after exactly %1.</source>
        <translation>End lines after exactly %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s)</source>
        <translation>
            <numerusform>%n flag</numerusform>
            <numerusform>%n flags</numerusform>
        </translation>
    </message>
    <message>
        <source>One star for %1, two for %2, and three for %3.</source>
        <translation>One star for %1, two for %2, and three for %3.</translation>
    </message>
    <message>
        <source>Result: %1, %2.</source>
        <translation>Result: %1, %2.</translation>
    </message>
    <message>
        <source>So far: %1. That is three stars!</source>
        <translation>So far: %1. That is three stars!</translation>
    </message>
    <message>
        <source>So far: %1. The next star is at %2.</source>
        <translation>So far: %1. The next star is at %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 to %2</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>Still running</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>The longest</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Counts</translation>
    </message>
    <message>
        <source>counts!</source>
        <translation>counts!</translation>
    </message>
    <message>
        <source>can no longer count</source>
        <translation>can no longer count</translation>
    </message>
    <message>
        <source>ends after %1</source>
        <translation>ends after %1</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>That makes %1.</translation>
    </message>
    <message>
        <source>A tile from the pile is likely to do more for the job.</source>
        <translation>A tile from the pile is likely to do more for the job.</translation>
    </message>
    <message>
        <source>That leaves the best chances for later.</source>
        <translation>That leaves the best chances for later.</translation>
    </message>
    <message>
        <source>%1, board %2</source>
        <translation>%1, board %2</translation>
    </message>
    <message>
        <source>So far: %1. The next star is out of reach.</source>
        <translation>So far: %1. The next star is out of reach.</translation>
    </message>
    <message>
        <source>has %1, and does not count</source>
        <translation>has %1, and does not count</translation>
    </message>
    <message>
        <source>Sold out! I had to shout myself hoarse.</source>
        <translation>Sold out! I had to shout myself hoarse.</translation>
    </message>
    <message>
        <source>The whole class waved at the flags. Thank you!</source>
        <translation>The whole class waved at the flags. Thank you!</translation>
    </message>
    <message>
        <source>All Paris has its bread, and still warm!</source>
        <translation>All Paris has its bread, and still warm!</translation>
    </message>
    <message>
        <source>What a crowd at the Tower! I have sold every bouquet.</source>
        <translation>What a crowd at the Tower! I have sold every bouquet.</translation>
    </message>
    <message>
        <source>My legs have given up. The bet is yours!</source>
        <translation>My legs have given up. The bet is yours!</translation>
    </message>
    <message>
        <source>Clean shirts at the right doors. Neat work!</source>
        <translation>Clean shirts at the right doors. Neat work!</translation>
    </message>
    <message>
        <source>My hats have been seen all over town!</source>
        <translation>My hats have been seen all over town!</translation>
    </message>
    <message>
        <source>Clip, clip! I had time for the tickets.</source>
        <translation>Clip, clip! I had time for the tickets.</translation>
    </message>
    <message>
        <source>The terrace is full. Your chocolate is on the house.</source>
        <translation>The terrace is full. Your chocolate is on the house.</translation>
    </message>
    <message>
        <source>Such views! I have run out of blue.</source>
        <translation>Such views! I have run out of blue.</translation>
    </message>
    <message>
        <source>And there stands my motor car. Toot toot!</source>
        <translation>And there stands my motor car. Toot toot!</translation>
    </message>
    <message>
        <source>The inspector found nothing to write down.</source>
        <translation>The inspector found nothing to write down.</translation>
    </message>
    <message>
        <source>Seven, and seven again. I knew that you would.</source>
        <translation>Seven, and seven again. I knew that you would.</translation>
    </message>
    <message>
        <source>I even had time for questions. Most elegant!</source>
        <translation>I even had time for questions. Most elegant!</translation>
    </message>
    <message>
        <source>My guests have arrived uncrumpled. You must come too.</source>
        <translation>My guests have arrived uncrumpled. You must come too.</translation>
    </message>
    <message>
        <source>The metro is open, and Paris will never be the same.</source>
        <translation>The metro is open, and Paris will never be the same.</translation>
    </message>
    <message>
        <source>After that, no star is within reach.</source>
        <translation>After that, no star is within reach.</translation>
    </message>
    <message numerus="yes">
        <source>After that, you can earn only %n star(s).</source>
        <translation>
            <numerusform>After that, you can earn only %n star.</numerusform>
            <numerusform>After that, you can earn only %n stars.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three shops are waiting for my bread. Send a train to each!</source>
        <translation>Three shops are waiting for my bread. Send a train to each!</translation>
    </message>
    <message>
        <source>And you could do even better.</source>
        <translation>And you could do even better.</translation>
    </message>
    <message>
        <source>The lines that ended before the job bring %1.</source>
        <translation>The lines that ended before the job bring %1.</translation>
    </message>
    <message>
        <source>That ends your longest line.</source>
        <translation>That ends your longest line.</translation>
    </message>
    <message>
        <source>A passage is one ride across a tile.</source>
        <translation>A passage is one ride across a tile.</translation>
    </message>
    <message>
        <source>Lead each coloured line to the flag of its colour.</source>
        <translation>Lead each coloured line to the flag of its colour.</translation>
    </message>
</context>
<context>
    <name>JobsCommand</name>
    <message>
        <source>List the jobs of the Works, one a line.</source>
        <translation>List the jobs of the Works, one a line.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its board and a solution.</source>
        <translation>Give each as a line of JSON, with its board and a solution.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>The field “%1” is missing.</translation>
    </message>
    <message>
        <source>The field “%1” must be a JSON object.</source>
        <translation>The field “%1” must be a JSON object.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>The field “%1” must be true or false.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number from %2 to %3.</source>
        <translation>The field “%1” must be a whole number from %2 to %3.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>The field “%1” must be text.</translation>
    </message>
    <message>
        <source>The field “%1” is longer than %2 characters.</source>
        <translation>The field “%1” is longer than %2 characters.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <translation>The field “%1” must be one of these: %2.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>The field “%1” must be a list.</translation>
    </message>
    <message>
        <source>The list “%1” must have %2 entries, but it has %3.</source>
        <translation>The list “%1” must have %2 entries, but it has %3.</translation>
    </message>
    <message>
        <source>It has format version %1, and this Metro reads up to version %2. Please use a newer Metro.</source>
        <translation>It has format version %1, and this Metro reads up to version %2. Please use a newer Metro.</translation>
    </message>
    <message>
        <source>The field “%1” must be a date.</source>
        <translation>The field “%1” must be a date.</translation>
    </message>
    <message>
        <source>The field “%1” is not a deal number.</source>
        <translation>The field “%1” is not a deal number.</translation>
    </message>
    <message>
        <source>The field “%1” is not a finished game.</source>
        <translation>The field “%1” is not a finished game.</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>It is empty.</source>
        <translation>It is empty.</translation>
    </message>
    <message>
        <source>It is not a Metro file.</source>
        <translation>It is not a Metro file.</translation>
    </message>
    <message>
        <source>The data on line %1 is nested too deeply.</source>
        <translation>The data on line %1 is nested too deeply.</translation>
    </message>
    <message>
        <source>It is cut off at line %1.</source>
        <translation>It is cut off at line %1.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>It is damaged: line %1 is not valid JSON.</translation>
    </message>
    <message>
        <source>The field “%1” appears a second time on line %2.</source>
        <translation>The field “%1” appears a second time on line %2.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Lay a tile</source>
        <translation>Lay a tile</translation>
    </message>
    <message>
        <source>That tile would not touch a yellow line. Choose a square where a yellow train is waiting.</source>
        <translation>That tile would not touch a yellow line. Choose a square where a yellow train is waiting.</translation>
    </message>
    <message>
        <source>Finish a line</source>
        <translation>Finish a line</translation>
    </message>
    <message>
        <source>A line scores when it reaches any station. Lead your longest yellow line back to the edge.</source>
        <translation>A line scores when it reaches any station. Lead your longest yellow line back to the edge.</translation>
    </message>
    <message>
        <source>No yellow line would end there. Follow your longest line to its open end.</source>
        <translation>No yellow line would end there. Follow your longest line to its open end.</translation>
    </message>
    <message>
        <source>Six tiles, six points: one each time that the train crosses a tile. Long lines win the game.</source>
        <translation>Six tiles, six points: one each time that the train crosses a tile. Long lines win the game.</translation>
    </message>
    <message>
        <source>Cross a tile twice</source>
        <translation>Cross a tile twice</translation>
    </message>
    <message>
        <source>Every passage counts, even over the same tile. Find the square where a yellow line would cross your tile twice.</source>
        <translation>Every passage counts, even over the same tile. Find the square where a yellow line would cross your tile twice.</translation>
    </message>
    <message>
        <source>No yellow line would cross that tile twice. Point at the end of a line to see where it would go.</source>
        <translation>No yellow line would cross that tile twice. Point at the end of a line to see where it would go.</translation>
    </message>
    <message>
        <source>One tile, two passages. Loops are how lines grow long.</source>
        <translation>One tile, two passages. Loops are how lines grow long.</translation>
    </message>
    <message>
        <source>Reach the centre</source>
        <translation>Reach the centre</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double. Your longest line is about to be stopped at the edge: take it to the centre.</source>
        <translation>A line that ends at the central station scores double. Your longest line is about to be stopped at the edge: take it to the centre.</translation>
    </message>
    <message>
        <source>No yellow line would reach the centre. Follow your longest line to its open end.</source>
        <translation>No yellow line would reach the centre. Follow your longest line to its open end.</translation>
    </message>
    <message>
        <source>Double points! But the line is over, so let a short or safe line grow first.</source>
        <translation>Double points! But the line is over, so let a short or safe line grow first.</translation>
    </message>
    <message>
        <source>Cut a rival short</source>
        <translation>Cut a rival short</translation>
    </message>
    <message>
        <source>You may build on anybody’s line. Send a blue line to a station while it is still short.</source>
        <translation>You may build on anybody’s line. Send a blue line to a station while it is still short.</translation>
    </message>
    <message>
        <source>Every blue line would keep running. Look for one whose end is near the edge.</source>
        <translation>Every blue line would keep running. Look for one whose end is near the edge.</translation>
    </message>
    <message>
        <source>Blue gets a few points now, in place of many later, and that train is gone.</source>
        <translation>Blue gets a few points now, in place of many later, and that train is gone.</translation>
    </message>
    <message>
        <source>Gamble on a draw</source>
        <translation>Gamble on a draw</translation>
    </message>
    <message>
        <source>Your tile would end your long line at a plain station. Draw another: you keep yours, but must lay the new one.</source>
        <translation>Your tile would end your long line at a plain station. Draw another: you keep yours, but must lay the new one.</translation>
    </message>
    <message>
        <source>Draw when your tile does little for you. The new one can be worse, and you must lay it.</source>
        <translation>Draw when your tile does little for you. The new one can be worse, and you must lay it.</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>No short lines</translation>
    </message>
    <message>
        <source>Some squares along the edge have no dot. Try to lay your tile on one of them.</source>
        <translation>Some squares along the edge have no dot. Try to lay your tile on one of them.</translation>
    </message>
    <message>
        <source>That square is allowed. Try an empty square on the edge that has no dot.</source>
        <translation>That square is allowed. Try an empty square on the edge that has no dot.</translation>
    </message>
    <message>
        <source>Your own lines can wait. Find the blue line that your tile sends to a station.</source>
        <translation>Your own lines can wait. Find the blue line that your tile sends to a station.</translation>
    </message>
    <message>
        <source>See what your tile does on each square. Is it better than an average tile? Lay it or draw.</source>
        <translation>See what your tile does on each square. Is it better than an average tile? Lay it or draw.</translation>
    </message>
    <message>
        <source>This tile does little anywhere. Most others would do more.</source>
        <translation>This tile does little anywhere. Most others would do more.</translation>
    </message>
    <message>
        <source>Whatever came, the odds were with you, and you still have your own tile. A computer that never draws wins only one game in three.</source>
        <translation>Whatever came, the odds were with you, and you still have your own tile. A computer that never draws wins only one game in three.</translation>
    </message>
    <message>
        <source>On one square, this tile makes a yellow line much longer. Don’t gamble that away.</source>
        <translation>On one square, this tile makes a yellow line much longer. Don’t gamble that away.</translation>
    </message>
    <message>
        <source>A good tile is for now: its square may be gone next turn. A computer that always draws also wins only one game in three.</source>
        <translation>A good tile is for now: its square may be gone next turn. A computer that always draws also wins only one game in three.</translation>
    </message>
    <message>
        <source>Only one tile is still hidden, so Blue holds it: it is shown below. Two squares are left. Which one can you leave to Blue?</source>
        <translation>Only one tile is still hidden, so Blue holds it: it is shown below. Two squares are left. Which one can you leave to Blue?</translation>
    </message>
    <message>
        <source>Your line is under way. A tile always goes along the edge or beside another tile. It cannot be turned: its red arrow points up.</source>
        <translation>Your line is under way. A tile always goes along the edge or beside another tile. It cannot be turned: its red arrow points up.</translation>
    </message>
    <message>
        <source>Keep that tile for later. Press “Draw instead” first.</source>
        <translation>Keep that tile for later. Press “Draw instead” first.</translation>
    </message>
    <message>
        <source>Refused! A line across a single tile is allowed only when the tile fits nowhere else. The game ends when every line has ended, and the most points win. You are ready to play.</source>
        <translation>Refused! A line across a single tile is allowed only when the tile fits nowhere else. The game ends when every line has ended, and the most points win. You are ready to play.</translation>
    </message>
    <message>
        <source>That line has room to grow. Halfway through a game, a line that waits on the edge gains under 3 more points, and one further in about 10.</source>
        <translation>That line has room to grow. Halfway through a game, a line that waits on the edge gains under 3 more points, and one further in about 10.</translation>
    </message>
    <message>
        <source>Finish a line, or wait?</source>
        <translation>Finish a line, or wait?</translation>
    </message>
    <message>
        <source>Your tile could finish a yellow line. Is that the best that it can do?</source>
        <translation>Your tile could finish a yellow line. Is that the best that it can do?</translation>
    </message>
    <message>
        <source>See what that line would bring now, and how much room it has left.</source>
        <translation>See what that line would bring now, and how much room it has left.</translation>
    </message>
    <message>
        <source>That line keeps its future. A computer that finishes a line whenever it can loses 99 games in 100.</source>
        <translation>That line keeps its future. A computer that finishes a line whenever it can loses 99 games in 100.</translation>
    </message>
    <message>
        <source>Waiting is for lines with room to grow. This one was worth more now than later.</source>
        <translation>Waiting is for lines with room to grow. This one was worth more now than later.</translation>
    </message>
    <message>
        <source>Where should a line wait?</source>
        <translation>Where should a line wait?</translation>
    </message>
    <message>
        <source>Several squares lengthen a yellow line. See where each would wait next, and choose.</source>
        <translation>Several squares lengthen a yellow line. See where each would wait next, and choose.</translation>
    </message>
    <message>
        <source>Whose lines matter?</source>
        <translation>Whose lines matter?</translation>
    </message>
    <message>
        <source>Follow all four tracks of your tile. On which square does it do most for you?</source>
        <translation>Follow all four tracks of your tile. On which square does it do most for you?</translation>
    </message>
    <message>
        <source>A square that lengthens a yellow line may do even more for a blue one.</source>
        <translation>A square that lengthens a yellow line may do even more for a blue one.</translation>
    </message>
    <message>
        <source>A point that Blue never gets is worth as much as one of yours. A computer that spares its opponent’s lines wins 1 game in 100.</source>
        <translation>A point that Blue never gets is worth as much as one of yours. A computer that spares its opponent’s lines wins 1 game in 100.</translation>
    </message>
    <message>
        <source>What a tile gives to Blue counts against what it gives to you.</source>
        <translation>What a tile gives to Blue counts against what it gives to you.</translation>
    </message>
    <message>
        <source>Draw or keep?</source>
        <translation>Draw or keep?</translation>
    </message>
    <message>
        <source>The centre: now or later?</source>
        <translation>The centre: now or later?</translation>
    </message>
    <message>
        <source>Your tile could take a yellow line to the centre, where it scores double. Is that the best that it can do?</source>
        <translation>Your tile could take a yellow line to the centre, where it scores double. Is that the best that it can do?</translation>
    </message>
    <message>
        <source>That line can still grow. Let it run, and look for a better use of your tile.</source>
        <translation>That line can still grow. Let it run, and look for a better use of your tile.</translation>
    </message>
    <message>
        <source>Count what that line would score at the centre. Could it hope for more?</source>
        <translation>Count what that line would score at the centre. Could it hope for more?</translation>
    </message>
    <message>
        <source>The centre will be there later. Early in a game, a line with room to grow seldom belongs there.</source>
        <translation>The centre will be there later. Early in a game, a line with room to grow seldom belongs there.</translation>
    </message>
    <message>
        <source>Those points are safe. The centre pays when a line is long, or in danger.</source>
        <translation>Those points are safe. The centre pays when a line is long, or in danger.</translation>
    </message>
    <message>
        <source>The last two tiles</source>
        <translation>The last two tiles</translation>
    </message>
    <message>
        <source>Follow the lines through the hidden tile, on the square that you would leave.</source>
        <translation>Follow the lines through the hidden tile, on the square that you would leave.</translation>
    </message>
    <message>
        <source>At the end you can count instead of guessing. The square that you leave matters as much as the one that you take.</source>
        <translation>At the end you can count instead of guessing. The square that you leave matters as much as the one that you take.</translation>
    </message>
    <message>
        <source>Compare all the yellow lines that you can lengthen. Which one would have the most room to grow, away from the stations on the edge?</source>
        <translation>Compare all the yellow lines that you can lengthen. Which one would have the most room to grow, away from the stations on the edge?</translation>
    </message>
    <message>
        <source>You play yellow. Your stations are marked with a circle. Lay your tile on a dotted square next to one of them.</source>
        <translation>You play yellow. Your stations are marked with a circle. Lay your tile on a dotted square next to one of them.</translation>
    </message>
    <message>
        <source>Each train leaves only once. Let your own line run, and look for a better use of your tile.</source>
        <translation>Each train leaves only once. Let your own line run, and look for a better use of your tile.</translation>
    </message>
</context>
<context>
    <name>LibraryFile</name>
    <message>
        <source>Metro’s library was damaged or missing, so its copy of %1 has taken its place.</source>
        <translation>Metro’s library was damaged or missing, so its copy of %1 has taken its place.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as “%1”.</source>
        <translation>A damaged library was set aside as “%1”.</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Let computers play each other, changing seats on the same deals.</source>
        <translation>Let computers play each other, changing seats on the same deals.</translation>
    </message>
    <message>
        <source>Two to six of: %1.</source>
        <translation>Two to six of: %1.</translation>
    </message>
    <message>
        <source>The number of games (default: 100).</source>
        <translation>The number of games (default: 100).</translation>
    </message>
    <message>
        <source>Save every game in this folder.</source>
        <translation>Save every game in this folder.</translation>
    </message>
    <message>
        <source>Tiles may be rotated.</source>
        <translation>Tiles may be rotated.</translation>
    </message>
    <message>
        <source>Tiles in hand: 1, 2 or 3.</source>
        <translation>Tiles in hand: 1, 2 or 3.</translation>
    </message>
    <message>
        <source>lastResort, drawnTile or allowed.</source>
        <translation>lastResort, drawnTile or allowed.</translation>
    </message>
    <message>
        <source>--players takes two to six levels, with commas and no spaces between them.</source>
        <translation>--players takes two to six levels, with commas and no spaces between them.</translation>
    </message>
    <message>
        <source>--short-lines takes lastResort, drawnTile or allowed.</source>
        <translation>--short-lines takes lastResort, drawnTile or allowed.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in %1 s, with 95% intervals:</source>
        <translation>
            <numerusform>%Ln game in %1 s, with 95% intervals:</numerusform>
            <numerusform>%Ln games in %1 s, with 95% intervals:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2% of the games and scores %3 on average</source>
        <translation>%1 wins %2% of the games and scores %3 on average</translation>
    </message>
    <message>
        <source>Play short games, on boards that are already begun.</source>
        <translation>Play short games, on boards that are already begun.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>Do&amp;n’t Save</translation>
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
        <translation>Player %1</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Skilled</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s)</source>
        <translation>
            <numerusform>%n passage</numerusform>
            <numerusform>%n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in hand</source>
        <translation>
            <numerusform>%n tile in hand</numerusform>
            <numerusform>%n tiles in hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standard rules</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1’s turn</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wins!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 share the win!</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s).</source>
        <translation>
            <numerusform>%1 has %n point.</numerusform>
            <numerusform>%1 has %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 draws a tile</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 lays a tile on %2</translation>
    </message>
    <message>
        <source>Here the tile touches nobody’s line.</source>
        <translation>Here the tile touches nobody’s line.</translation>
    </message>
    <message numerus="yes">
        <source>No train has reached this track of %n passage(s).</source>
        <translation>
            <numerusform>No train has reached this track of %n passage.</numerusform>
            <numerusform>No train has reached this track of %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, central station.</source>
        <translation>%1, central station.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tile.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, empty.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>top</translation>
    </message>
    <message>
        <source>right</source>
        <translation>right</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bottom</translation>
    </message>
    <message>
        <source>left</source>
        <translation>left</translation>
    </message>
    <message>
        <source>Track from the %1 to the %2.</source>
        <translation>Track from the %1 to the %2.</translation>
    </message>
    <message>
        <source>+%1 for %2</source>
        <translation>+%1 for %2</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station: %2 × 2 = %3 for %4.</source>
        <translation>The %1 line reaches the central station: %2 × 2 = %3 for %4.</translation>
    </message>
    <message>
        <source>The %1 line reaches a station: %2, so %3 for %4.</source>
        <translation>The %1 line reaches a station: %2, so %3 for %4.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (%2) grows to %n passage(s).</source>
        <translation>
            <numerusform>The %1 line (%2) grows to %n passage.</numerusform>
            <numerusform>The %1 line (%2) grows to %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, station %2, belongs to nobody and scores nothing.</source>
        <translation>%1, station %2, belongs to nobody and scores nothing.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (no. %4, %2) has %n passage(s) so far and goes on at %3.</source>
        <translation>
            <numerusform>The %1 line (no. %4, %2) has %n passage so far and goes on at %3.</numerusform>
            <numerusform>The %1 line (no. %4, %2) has %n passages so far and goes on at %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lays a drawn tile on %2</source>
        <translation>%1 lays a drawn tile on %2</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>head start %1</translation>
    </message>
    <message>
        <source>%1, same team</source>
        <translation>%1, same team</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Head start: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 have %n point(s) together.</source>
        <translation>
            <numerusform>%1 have %n point together.</numerusform>
            <numerusform>%1 have %n points together.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 win!</translation>
    </message>
    <message>
        <source>In teams (house rule)</source>
        <translation>In teams (house rule)</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Yellow</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blue</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Green</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Purple</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Black</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 has resigned</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Computer, level %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>French rules</source>
        <translation>French rules</translation>
    </message>
    <message>
        <source>Dutch rules</source>
        <translation>Dutch rules</translation>
    </message>
    <message>
        <source>Tiles may be turned</source>
        <translation>Tiles may be turned</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Short game (house rule)</translation>
    </message>
    <message>
        <source>The job is done</source>
        <translation>The job is done</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station after %2.</source>
        <translation>The %1 line reaches the central station after %2.</translation>
    </message>
    <message>
        <source>The %1 line arrives at %2 after %3.</source>
        <translation>The %1 line arrives at %2 after %3.</translation>
    </message>
    <message>
        <source>The %1 line has %2 so far and goes on at %3.</source>
        <translation>The %1 line has %2 so far and goes on at %3.</translation>
    </message>
    <message>
        <source>All in one team (house rule)</source>
        <translation>All in one team (house rule)</translation>
    </message>
</context>
<context>
    <name>PeopleCommand</name>
    <message>
        <source>List the people who play at this computer.</source>
        <translation>List the people who play at this computer.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Daily deals finished: %2.</source>
        <translation>Puzzles solved: %1. Daily deals finished: %2.</translation>
    </message>
</context>
<context>
    <name>PeopleDialogs</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Who is playing?</translation>
    </message>
    <message>
        <source>There is nobody to merge with. Two people who have played in the same game cannot be one person.</source>
        <translation>There is nobody to merge with. Two people who have played in the same game cannot be one person.</translation>
    </message>
    <message>
        <source>Is %1 here a second time? Choose the other one. Their games, stars, medals and puzzles go to %1, and the rating is worked out again. This cannot be undone.</source>
        <translation>Is %1 here a second time? Choose the other one. Their games, stars, medals and puzzles go to %1, and the rating is worked out again. This cannot be undone.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Merge</translation>
    </message>
    <message>
        <source>Merge Two People</source>
        <translation>Merge Two People</translation>
    </message>
    <message>
        <source>The backup has brought somebody called %1, and that name was here already. Are they the same person? Merging them cannot be undone.</source>
        <translation>The backup has brought somebody called %1, and that name was here already. Are they the same person? Merging them cannot be undone.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Keep Both</translation>
    </message>
    <message>
        <source>Erase %1, with their rating, medals and puzzles? Their games go too, finished or not, unless another person played in them. There, only the name goes.

This cannot be undone. Backups that you have made, saved games and the files of earlier versions of Metro still hold the name.</source>
        <translation>Erase %1, with their rating, medals and puzzles? Their games go too, finished or not, unless another person played in them. There, only the name goes.

This cannot be undone. Backups that you have made, saved games and the files of earlier versions of Metro still hold the name.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Erase</translation>
    </message>
    <message>
        <source>Somebody else is already called %2. Rename %1 all the same? They stay two people, and each keeps their own games.</source>
        <translation>Somebody else is already called %2. Rename %1 all the same? They stay two people, and each keeps their own games.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Rename</translation>
    </message>
    <message>
        <source>Name and Portrait</source>
        <translation>Name and Portrait</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Merge…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Erase…</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message numerus="yes">
        <source>%n mistake(s) from your games to put right today.</source>
        <translation>
            <numerusform>%n mistake from your games to put right today.</numerusform>
            <numerusform>%n mistakes from your games to put right today.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, up to three of your mistakes come back here until you have learnt them.</source>
        <translation>After each game, up to three of your mistakes come back here until you have learnt them.</translation>
    </message>
    <message>
        <source>You have learnt this one, and it will not come back.</source>
        <translation>You have learnt this one, and it will not come back.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>It comes back tomorrow.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, puzzle %2</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your games will come back.</source>
        <translation>
            <numerusform>%n mistake from your games will come back.</numerusform>
            <numerusform>%n mistakes from your games will come back.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next practice is tomorrow.</source>
        <translation>Your next practice is tomorrow.</translation>
    </message>
    <message numerus="yes">
        <source>Your next practice is in %n day(s).</source>
        <translation>
            <numerusform>Your next practice is in %n day.</numerusform>
            <numerusform>Your next practice is in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>FILE --output OUT.pdf</source>
        <translation>FILE --output OUT.pdf</translation>
    </message>
    <message>
        <source>Write the score sheet as a PDF.</source>
        <translation>Write the score sheet as a PDF.</translation>
    </message>
    <message>
        <source>The file to write. A name in .png or .svg gives the board alone.</source>
        <translation>The file to write. A name in .png or .svg gives the board alone.</translation>
    </message>
    <message>
        <source>a4 or letter (default: as usual in your country).</source>
        <translation>a4 or letter (default: as usual in your country).</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Name the file to write with --output.</translation>
    </message>
    <message>
        <source>It is the save itself.</source>
        <translation>It is the save itself.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper takes a4 or letter.</translation>
    </message>
    <message>
        <source>Lay the page on its side.</source>
        <translation>Lay the page on its side.</translation>
    </message>
    <message>
        <source>Use large type and little ink.</source>
        <translation>Use large type and little ink.</translation>
    </message>
    <message>
        <source>This command cannot read standard input.</source>
        <translation>This command cannot read standard input.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>First steps</source>
        <translation>First steps</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>The centre</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Loops</translation>
    </message>
    <message>
        <source>Two lines, one tile</source>
        <translation>Two lines, one tile</translation>
    </message>
    <message>
        <source>Cutting off</source>
        <translation>Cutting off</translation>
    </message>
    <message>
        <source>Draw or keep</source>
        <translation>Draw or keep</translation>
    </message>
    <message>
        <source>The last resort</source>
        <translation>The last resort</translation>
    </message>
    <message>
        <source>Grand works</source>
        <translation>Grand works</translation>
    </message>
    <message>
        <source>Terminus</source>
        <translation>Terminus</translation>
    </message>
    <message>
        <source>Lead your yellow lines to a station.</source>
        <translation>Lead your yellow lines to a station.</translation>
    </message>
    <message>
        <source>A line that ends at the centre scores double.</source>
        <translation>A line that ends at the centre scores double.</translation>
    </message>
    <message>
        <source>A tile counts each time that the train crosses it.</source>
        <translation>A tile counts each time that the train crosses it.</translation>
    </message>
    <message>
        <source>One tile can carry two of your lines.</source>
        <translation>One tile can carry two of your lines.</translation>
    </message>
    <message>
        <source>End a blue line before it grows.</source>
        <translation>End a blue line before it grows.</translation>
    </message>
    <message>
        <source>A draw also changes who gets the next tiles.</source>
        <translation>A draw also changes who gets the next tiles.</translation>
    </message>
    <message>
        <source>A tile that fits nowhere else may make a short line.</source>
        <translation>A tile that fits nowhere else may make a short line.</translation>
    </message>
    <message>
        <source>Make the tiles work for three lines or more.</source>
        <translation>Make the tiles work for three lines or more.</translation>
    </message>
    <message>
        <source>Think several turns ahead.</source>
        <translation>Think several turns ahead.</translation>
    </message>
    <message>
        <source>Win by %1 against perfect defence.</source>
        <translation>Win by %1 against perfect defence.</translation>
    </message>
    <message>
        <source>Lay all your tiles, in any order, and score %1.</source>
        <translation>Lay all your tiles, in any order, and score %1.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Puzzle %1 of %2</translation>
    </message>
    <message>
        <source>The idea was to draw first, which saves your tile and changes who gets the next ones.</source>
        <translation>The idea was to draw first, which saves your tile and changes who gets the next ones.</translation>
    </message>
    <message>
        <source>The idea was to end the %1 line on %2, so that it brings Blue only %3.</source>
        <translation>The idea was to end the %1 line on %2, so that it brings Blue only %3.</translation>
    </message>
    <message>
        <source>The idea was to take %1 before Blue could.</source>
        <translation>The idea was to take %1 before Blue could.</translation>
    </message>
    <message>
        <source>The idea was to begin on %1. Against the best defence, the %2 line then brings you %3.</source>
        <translation>The idea was to begin on %1. Against the best defence, the %2 line then brings you %3.</translation>
    </message>
    <message>
        <source>The idea was to leave a tile no other square, so that it may make a short line on %1.</source>
        <translation>The idea was to leave a tile no other square, so that it may make a short line on %1.</translation>
    </message>
    <message numerus="yes">
        <source>The idea was to make the same few tiles finish %n line(s) of yours.</source>
        <translation>
            <numerusform>The idea was to make the same few tiles finish %n line of yours.</numerusform>
            <numerusform>The idea was to make the same few tiles finish %n lines of yours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line to the centre the long way round, where it scores double: %2.</source>
        <translation>The idea was to lead the %1 line to the centre the long way round, where it scores double: %2.</translation>
    </message>
    <message>
        <source>The idea was to send the %1 line over the same tiles again and again, for %2.</source>
        <translation>The idea was to send the %1 line over the same tiles again and again, for %2.</translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line over %2 before it ends, for %3.</source>
        <translation>The idea was to lead the %1 line over %2 before it ends, for %3.</translation>
    </message>
</context>
<context>
    <name>PuzzlesCommand</name>
    <message>
        <source>List the puzzles, one a line.</source>
        <translation>List the puzzles, one a line.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its position.</source>
        <translation>Give each as a line of JSON, with its position.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>--name NAME [FILE…]</source>
        <translation>--name NAME [FILE…]</translation>
    </message>
    <message>
        <source>Rate a person from finished games, oldest first.</source>
        <translation>Rate a person from finished games, oldest first.</translation>
    </message>
    <message>
        <source>The person’s name in the games.</source>
        <translation>The person’s name in the games.</translation>
    </message>
    <message>
        <source>Name the person with --name.</source>
        <translation>Name the person with --name.</translation>
    </message>
    <message>
        <source>It is no duel against a computer.</source>
        <translation>It is no duel against a computer.</translation>
    </message>
    <message>
        <source>With help, changed seats or a known deal, only a loss counts.</source>
        <translation>With help, changed seats or a known deal, only a loss counts.</translation>
    </message>
    <message>
        <source>Next opponent: %1 (%2).</source>
        <translation>Next opponent: %1 (%2).</translation>
    </message>
    <message>
        <source>“%1” does not count. %2</source>
        <translation>“%1” does not count. %2</translation>
    </message>
    <message>
        <source>No person in it has that name.</source>
        <translation>No person in it has that name.</translation>
    </message>
    <message>
        <source>Several people in it have that name.</source>
        <translation>Several people in it have that name.</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>It is not finished.</translation>
    </message>
    <message>
        <source>It is a game that came before.</source>
        <translation>It is a game that came before.</translation>
    </message>
</context>
<context>
    <name>RatingText</name>
    <message numerus="yes">
        <source>Rating %1 ± %2, from %Ln game(s).</source>
        <translation>
            <numerusform>Rating %1 ± %2, from %Ln game.</numerusform>
            <numerusform>Rating %1 ± %2, from %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>A win without help earns a star, a win by %1 points two, and by %2 three.</source>
        <translation>A win without help earns a star, a win by %1 points two, and by %2 three.</translation>
    </message>
    <message>
        <source>No rating yet. The duels of “Play alone” count.</source>
        <translation>No rating yet. The duels of “Play alone” count.</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Resigning costs nothing before your fifth tile.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your first rating will be %1.</source>
        <translation>Resigning counts as a loss, and your first rating will be %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will stay at %1.</source>
        <translation>Resigning counts as a loss, and your rating will stay at %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will go from %1 to %2.</source>
        <translation>Resigning counts as a loss, and your rating will go from %1 to %2.</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>No rating yet</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Provisional rating %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Only a loss could have moved it in this duel.</source>
        <translation>Only a loss could have moved it in this duel.</translation>
    </message>
    <message>
        <source>Your first rating follows from the margin of this duel.</source>
        <translation>Your first rating follows from the margin of this duel.</translation>
    </message>
    <message>
        <source>Your rating stays where it was.</source>
        <translation>Your rating stays where it was.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>a tie</translation>
    </message>
    <message>
        <source>a win by %1</source>
        <translation>a win by %1</translation>
    </message>
    <message>
        <source>a loss by %1</source>
        <translation>a loss by %1</translation>
    </message>
    <message>
        <source>Your rating expected %1.</source>
        <translation>Your rating expected %1.</translation>
    </message>
    <message>
        <source>You did better, so it rises.</source>
        <translation>You did better, so it rises.</translation>
    </message>
    <message>
        <source>You did less well, so it falls.</source>
        <translation>You did less well, so it falls.</translation>
    </message>
    <message>
        <source>Counting your duels with help, %1 suits you now.</source>
        <translation>Counting your duels with help, %1 suits you now.</translation>
    </message>
    <message>
        <source>Allowing for the tiles and for how %1 played, this counts as %2.</source>
        <translation>Allowing for the tiles and for how %1 played, this counts as %2.</translation>
    </message>
    <message>
        <source>Your rating shows as 0 until you have made up for your losses.</source>
        <translation>Your rating shows as 0 until you have made up for your losses.</translation>
    </message>
    <message numerus="yes">
        <source>The figure is provisional for %n more duel(s).</source>
        <translation>
            <numerusform>The figure is provisional for %n more duel.</numerusform>
            <numerusform>The figure is provisional for %n more duels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>The game is over.</source>
        <translation>The game is over.</translation>
    </message>
    <message>
        <source>The pile is empty.</source>
        <translation>The pile is empty.</translation>
    </message>
    <message>
        <source>The drawn tile must be laid first.</source>
        <translation>The drawn tile must be laid first.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <translation>The player does not hold that tile.</translation>
    </message>
    <message>
        <source>Tiles may not be rotated in this game.</source>
        <translation>Tiles may not be rotated in this game.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>That square is not on the board.</translation>
    </message>
    <message>
        <source>No tile can go on the central station.</source>
        <translation>No tile can go on the central station.</translation>
    </message>
    <message>
        <source>That square already has a tile.</source>
        <translation>That square already has a tile.</translation>
    </message>
    <message>
        <source>A tile must touch the edge of the board or the side of another tile.</source>
        <translation>A tile must touch the edge of the board or the side of another tile.</translation>
    </message>
    <message>
        <source>A tile may not make a short line: from station to station across one tile.</source>
        <translation>A tile may not make a short line: from station to station across one tile.</translation>
    </message>
</context>
<context>
    <name>RestoreCommand</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Add a backup to what is here.</source>
        <translation>Add a backup to what is here.</translation>
    </message>
    <message>
        <source>Two people are now called %1. If they are one, merge them on their page in the window.</source>
        <translation>Two people are now called %1. If they are one, merge them on their page in the window.</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Judge each move of a game.</source>
        <translation>Judge each move of a game.</translation>
    </message>
    <message>
        <source>%1: points lost %2, luck of the tiles %3</source>
        <translation>%1: points lost %2, luck of the tiles %3</translation>
    </message>
    <message>
        <source>A job has no review.</source>
        <translation>A job has no review.</translation>
    </message>
</context>
<context>
    <name>SaveFormat</name>
    <message>
        <source>It is not a Metro save: its field “format” must be “metro-save”.</source>
        <translation>It is not a Metro save: its field “format” must be “metro-save”.</translation>
    </message>
    <message>
        <source>It uses the unknown rule “%1”.</source>
        <translation>It uses the unknown rule “%1”.</translation>
    </message>
    <message>
        <source>The field “%1” is not the code of a tile.</source>
        <translation>The field “%1” is not the code of a tile.</translation>
    </message>
    <message>
        <source>The tile at “%1” appears more often than it does in the box.</source>
        <translation>The tile at “%1” appears more often than it does in the box.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>Move %1 cannot be played. %2</translation>
    </message>
    <message>
        <source>The colour at “%1” is already another player’s.</source>
        <translation>The colour at “%1” is already another player’s.</translation>
    </message>
    <message>
        <source>The teams in “%1” must be of equal size, two or more, and take the seats in turn.</source>
        <translation>The teams in “%1” must be of equal size, two or more, and take the seats in turn.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message numerus="yes">
        <source>Game in progress: standings after %n tile(s)</source>
        <translation>
            <numerusform>Game in progress: standings after %n tile</numerusform>
            <numerusform>Game in progress: standings after %n tiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores, tile by tile</source>
        <translation>Scores, tile by tile</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Highlights</translation>
    </message>
</context>
<context>
    <name>SeriesSheet</name>
    <message>
        <source>Final ranking</source>
        <translation>Final ranking</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Standings</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Highlights</translation>
    </message>
    <message>
        <source>The networks</source>
        <translation>The networks</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 of %2</translation>
    </message>
</context>
<context>
    <name>SeriesTable</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Of which head start</source>
        <translation>Of which head start</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Games won</translation>
    </message>
    <message>
        <source>Team total</source>
        <translation>Team total</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Place points</source>
        <translation>Place points</translation>
    </message>
    <message>
        <source>Head starts in all</source>
        <translation>Head starts in all</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Game %1</source>
        <translation>Game %1</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Game %1 of %2</translation>
    </message>
    <message>
        <source>The series has just begun</source>
        <translation>The series has just begun</translation>
    </message>
    <message>
        <source>%1 share the series!</source>
        <translation>%1 share the series!</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 share the lead</translation>
    </message>
    <message>
        <source>%1 win the series!</source>
        <translation>%1 win the series!</translation>
    </message>
    <message>
        <source>%1 lead the series</source>
        <translation>%1 lead the series</translation>
    </message>
    <message>
        <source>%1 wins the series!</source>
        <translation>%1 wins the series!</translation>
    </message>
    <message>
        <source>%1 leads the series</source>
        <translation>%1 leads the series</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) out of %1</source>
        <translation>
            <numerusform>%n game out of %1</numerusform>
            <numerusform>%n games out of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s) in game %3.</source>
        <translation>
            <numerusform>Longest line: %1 (%2), with %n passage in game %3.</numerusform>
            <numerusform>Longest line: %1 (%2), with %n passages in game %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Best game: %1 scored %n point in game %2.</numerusform>
            <numerusform>Best game: %1 scored %n points in game %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 in a series of %2</source>
        <translation>Game %1 in a series of %2</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Game %1 of a series</translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2, which makes %3 with the head start.</source>
        <translation>
            <numerusform>Best game: %1 scored %n point in game %2, which makes %3 with the head start.</numerusform>
            <numerusform>Best game: %1 scored %n points in game %2, which makes %3 with the head start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game, head starts aside: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Best game, head starts aside: %1 scored %n point in game %2.</numerusform>
            <numerusform>Best game, head starts aside: %1 scored %n points in game %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Built the longest line: %n passage(s).</source>
        <translation>
            <numerusform>Built the longest line: %n passage.</numerusform>
            <numerusform>Built the longest line: %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought the most lines to the centre: %1.</source>
        <translation>Brought the most lines to the centre: %1.</translation>
    </message>
    <message>
        <source>Won the most games: %1.</source>
        <translation>Won the most games: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Improved most: %n point(s) more in the last game than in the first.</source>
        <translation>
            <numerusform>Improved most: %n point more in the last game than in the first.</numerusform>
            <numerusform>Improved most: %n points more in the last game than in the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n game(s).</source>
        <translation>
            <numerusform>Won %n game.</numerusform>
            <numerusform>Won %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %n line(s) to the centre.</source>
        <translation>
            <numerusform>Brought %n line to the centre.</numerusform>
            <numerusform>Brought %n lines to the centre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built a line of %n passage(s).</source>
        <translation>
            <numerusform>Built a line of %n passage.</numerusform>
            <numerusform>Built a line of %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table changed, so place points decide, and then games won. A game gives %1 for beating everybody, 0 for beating nobody, and a share in between. A missed game counts as the average, %2.</source>
        <translation>The table changed, so place points decide, and then games won. A game gives %1 for beating everybody, 0 for beating nobody, and a share in between. A missed game counts as the average, %2.</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s)</source>
        <translation>
            <numerusform>After %n game</numerusform>
            <numerusform>After %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Patterns on the lines</source>
        <translation>Patterns on the lines</translation>
    </message>
    <message>
        <source>Dots where my tile can go</source>
        <translation>Dots where my tile can go</translation>
    </message>
    <message>
        <source>Show what my tile would do</source>
        <translation>Show what my tile would do</translation>
    </message>
    <message>
        <source>Light the line that I point at</source>
        <translation>Light the line that I point at</translation>
    </message>
    <message>
        <source>Mark the others’ last tiles</source>
        <translation>Mark the others’ last tiles</translation>
    </message>
    <message>
        <source>Forecast (counts as help)</source>
        <translation>Forecast (counts as help)</translation>
    </message>
    <message>
        <source>Show the tiles left</source>
        <translation>Show the tiles left</translation>
    </message>
    <message>
        <source>Show the last moves</source>
        <translation>Show the last moves</translation>
    </message>
    <message>
        <source>Show the list of lines</source>
        <translation>Show the list of lines</translation>
    </message>
    <message>
        <source>Turn timer:</source>
        <translation>Turn timer:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Half a minute</source>
        <translation>Half a minute</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>One minute</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>Two minutes</translation>
    </message>
    <message>
        <source>Colours:</source>
        <translation>Colours:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>As the desktop</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Day</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Night</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>High contrast</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Text size:</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Very large</translation>
    </message>
    <message>
        <source>Twice as large</source>
        <translation>Twice as large</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Play sounds</translation>
    </message>
    <message>
        <source>Volume:</source>
        <translation>Volume:</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Soft</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Loud</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animation:</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Off</translation>
    </message>
    <message>
        <source>Open hands between people</source>
        <translation>Open hands between people</translation>
    </message>
    <message>
        <source>The characters speak</source>
        <translation>The characters speak</translation>
    </message>
</context>
<context>
    <name>SheetLines</name>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>×2: ends at the central station</source>
        <translation>×2: ends at the central station</translation>
    </message>
    <message>
        <source>…: still running</source>
        <translation>…: still running</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Line</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passages</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>SheetRanking</name>
    <message>
        <source>Final ranking</source>
        <translation>Final ranking</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Standings</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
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
        <translation>FILE</translation>
    </message>
    <message>
        <source>Print the board, the scores and the lines.</source>
        <translation>Print the board, the scores and the lines.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tile in the pile</numerusform>
            <numerusform>%n tiles in the pile</numerusform>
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
        <translation>top</translation>
    </message>
    <message>
        <source>right</source>
        <translation>right</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bottom</translation>
    </message>
    <message>
        <source>left</source>
        <translation>left</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 to %2</translation>
    </message>
    <message>
        <source>Your tile: %1.</source>
        <translation>Your tile: %1.</translation>
    </message>
    <message>
        <source>Tile %1 of %2: %3.</source>
        <translation>Tile %1 of %2: %3.</translation>
    </message>
    <message>
        <source>Space turns your hand face up.</source>
        <translation>Space turns your hand face up.</translation>
    </message>
    <message>
        <source>Face up.</source>
        <translation>Face up.</translation>
    </message>
    <message>
        <source>The I key reads your hand aloud.</source>
        <translation>The I key reads your hand aloud.</translation>
    </message>
    <message>
        <source>There is no tile to show now.</source>
        <translation>There is no tile to show now.</translation>
    </message>
    <message>
        <source>As a last resort, it may make a short line.</source>
        <translation>As a last resort, it may make a short line.</translation>
    </message>
    <message>
        <source>Turned this way, it fits nowhere.</source>
        <translation>Turned this way, it fits nowhere.</translation>
    </message>
    <message>
        <source>Hint: %1 Enter plays it.</source>
        <translation>Hint: %1 Enter plays it.</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n tile(s).</source>
        <translation>
            <numerusform>The pile has %n tile.</numerusform>
            <numerusform>The pile has %n tiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>The board is empty.</translation>
    </message>
    <message numerus="yes">
        <source>The board has %n tile(s).</source>
        <translation>
            <numerusform>The board has %n tile.</numerusform>
            <numerusform>The board has %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n point(s).</source>
        <translation>
            <numerusform>%1 now has %n point.</numerusform>
            <numerusform>%1 now has %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Your %1</translation>
    </message>
    <message>
        <source>Partner %2’s %1</source>
        <translation>Partner %2’s %1</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>%2’s %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches the centre, %n point(s).</source>
        <translation>
            <numerusform>%1 reaches the centre, %n point.</numerusform>
            <numerusform>%1 reaches the centre, %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ends, %n point(s).</source>
        <translation>
            <numerusform>%1 ends, %n point.</numerusform>
            <numerusform>%1 ends, %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, length %2.</source>
        <translation>%1, length %2.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tile.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, empty.</translation>
    </message>
    <message>
        <source>%1, not allowed: a short line.</source>
        <translation>%1, not allowed: a short line.</translation>
    </message>
    <message>
        <source>%1, not allowed: it touches no tile.</source>
        <translation>%1, not allowed: it touches no tile.</translation>
    </message>
    <message>
        <source>%1, changes no line.</source>
        <translation>%1, changes no line.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4.</source>
        <translation>%1, %2 to %3, waits at %4.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, on the edge.</source>
        <translation>%1, %2 to %3, waits at %4, on the edge.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, by the centre.</source>
        <translation>%1, %2 to %3, waits at %4, by the centre.</translation>
    </message>
    <message>
        <source>You draw.</source>
        <translation>You draw.</translation>
    </message>
    <message>
        <source>Laid on %1.</source>
        <translation>Laid on %1.</translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation>%1 draws.</translation>
    </message>
    <message>
        <source>%1 lays on %2.</source>
        <translation>%1 lays on %2.</translation>
    </message>
    <message>
        <source>%1 grows to %2.</source>
        <translation>%1 grows to %2.</translation>
    </message>
    <message>
        <source>No such line is running.</source>
        <translation>No such line is running.</translation>
    </message>
    <message>
        <source>This tile changes no line anywhere. N finds a legal square.</source>
        <translation>This tile changes no line anywhere. N finds a legal square.</translation>
    </message>
    <message>
        <source>G finds squares, and Enter lays your tile. F2 lists all keys.</source>
        <translation>G finds squares, and Enter lays your tile. F2 lists all keys.</translation>
    </message>
    <message>
        <source>Press Enter again to lay your tile.</source>
        <translation>Press Enter again to lay your tile.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s): %1.</source>
        <translation>
            <numerusform>%n tile: %1.</numerusform>
            <numerusform>%n tiles: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile and in hidden hands.</source>
        <translation>
            <numerusform>%n tile in the pile and in hidden hands.</numerusform>
            <numerusform>%n tiles in the pile and in hidden hands.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles cannot be turned in this game.</source>
        <translation>Tiles cannot be turned in this game.</translation>
    </message>
    <message>
        <source>No line of the job changes.</source>
        <translation>No line of the job changes.</translation>
    </message>
    <message>
        <source>A flag stands here.</source>
        <translation>A flag stands here.</translation>
    </message>
    <message>
        <source>The flag for the %1 line is beside it.</source>
        <translation>The flag for the %1 line is beside it.</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>Metro is taking your games into its new library…</source>
        <translation>Metro is taking your games into its new library…</translation>
    </message>
</context>
<context>
    <name>StoryText</name>
    <message>
        <source>Small things decided it.</source>
        <translation>Small things decided it.</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Accuracy: %1</translation>
    </message>
    <message>
        <source>like level %1</source>
        <translation>like level %1</translation>
    </message>
    <message>
        <source>like levels %1 to %2</source>
        <translation>like levels %1 to %2</translation>
    </message>
    <message>
        <source>No single move decided the game.</source>
        <translation>No single move decided the game.</translation>
    </message>
    <message>
        <source>It was a tie.</source>
        <translation>It was a tie.</translation>
    </message>
    <message>
        <source>You won by %1.</source>
        <translation>You won by %1.</translation>
    </message>
    <message>
        <source>You lost by %1.</source>
        <translation>You lost by %1.</translation>
    </message>
    <message>
        <source>%1 won by %2.</source>
        <translation>%1 won by %2.</translation>
    </message>
    <message>
        <source>%1 lost by %2.</source>
        <translation>%1 lost by %2.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you slipped.</source>
        <translation>The game turned on move %1, when you slipped.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 slipped.</source>
        <translation>The game turned on move %1, when %2 slipped.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a poor tile.</source>
        <translation>The game turned on move %1, when you had a poor tile.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a poor tile.</source>
        <translation>The game turned on move %1, when %2 had a poor tile.</translation>
    </message>
    <message>
        <source>Your chance of winning is %1.</source>
        <translation>Your chance of winning is %1.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning is %2.</source>
        <translation>For %1, the chance of winning is %2.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Move %1: %2</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a good tile.</source>
        <translation>The game turned on move %1, when you had a good tile.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a good tile.</source>
        <translation>The game turned on move %1, when %2 had a good tile.</translation>
    </message>
    <message>
        <source>You missed fewer points.</source>
        <translation>You missed fewer points.</translation>
    </message>
    <message>
        <source>You had the luckier tiles.</source>
        <translation>You had the luckier tiles.</translation>
    </message>
    <message>
        <source>You missed fewer points, and had luckier tiles too.</source>
        <translation>You missed fewer points, and had luckier tiles too.</translation>
    </message>
    <message>
        <source>%1 missed fewer points.</source>
        <translation>%1 missed fewer points.</translation>
    </message>
    <message>
        <source>%1 had the luckier tiles.</source>
        <translation>%1 had the luckier tiles.</translation>
    </message>
    <message>
        <source>%1 missed fewer points, and had luckier tiles too.</source>
        <translation>%1 missed fewer points, and had luckier tiles too.</translation>
    </message>
    <message>
        <source>The tile was so good that even this move gained.</source>
        <translation>The tile was so good that even this move gained.</translation>
    </message>
    <message>
        <source>Your chance of winning went from %1 to %2.</source>
        <translation>Your chance of winning went from %1 to %2.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning went from %2 to %3.</source>
        <translation>For %1, the chance of winning went from %2 to %3.</translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Move the cursor</source>
        <translation>Move the cursor</translation>
    </message>
    <message>
        <source>Next or previous legal square</source>
        <translation>Next or previous legal square</translation>
    </message>
    <message>
        <source>Show your tiles</source>
        <translation>Show your tiles</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Draw a tile</translation>
    </message>
    <message>
        <source>Pick another tile</source>
        <translation>Pick another tile</translation>
    </message>
    <message>
        <source>Light the next or previous line</source>
        <translation>Light the next or previous line</translation>
    </message>
    <message>
        <source>Pause or continue the computers</source>
        <translation>Pause or continue the computers</translation>
    </message>
    <message>
        <source>Lay the tile, or play the hint</source>
        <translation>Lay the tile, or play the hint</translation>
    </message>
    <message>
        <source>Screen reader: your tiles</source>
        <translation>Screen reader: your tiles</translation>
    </message>
    <message>
        <source>Screen reader: scores and pile</source>
        <translation>Screen reader: scores and pile</translation>
    </message>
    <message>
        <source>Screen reader: last moves, or the task</source>
        <translation>Screen reader: last moves, or the task</translation>
    </message>
    <message>
        <source>Show your tiles while it is held</source>
        <translation>Show your tiles while it is held</translation>
    </message>
    <message>
        <source>Hide your tiles again</source>
        <translation>Hide your tiles again</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Turn the tile</translation>
    </message>
    <message>
        <source>Squares where the tile changes a line, the greatest change first</source>
        <translation>Squares where the tile changes a line, the greatest change first</translation>
    </message>
    <message>
        <source>Where your own lines wait, the longest first</source>
        <translation>Where your own lines wait, the longest first</translation>
    </message>
    <message>
        <source>Where your opponents’ lines wait, the longest first</source>
        <translation>Where your opponents’ lines wait, the longest first</translation>
    </message>
    <message>
        <source>Light all your running lines</source>
        <translation>Light all your running lines</translation>
    </message>
    <message>
        <source>Screen reader: this square in full</source>
        <translation>Screen reader: this square in full</translation>
    </message>
    <message>
        <source>Screen reader: the tiles left, one kind at a time</source>
        <translation>Screen reader: the tiles left, one kind at a time</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Your turn</source>
        <translation>Your turn</translation>
    </message>
    <message numerus="yes">
        <source>your %1 line grows to %n</source>
        <translation>
            <numerusform>your %1 line grows to %n</numerusform>
            <numerusform>your %1 line grows to %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line grows to %n</source>
        <translation>
            <numerusform>%2’s %1 line grows to %n</numerusform>
            <numerusform>%2’s %1 line grows to %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>your %1 line reaches the centre for %n point</numerusform>
            <numerusform>your %1 line reaches the centre for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>%2’s %1 line reaches the centre for %n point</numerusform>
            <numerusform>%2’s %1 line reaches the centre for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>your %1 line ends with %n point</numerusform>
            <numerusform>your %1 line ends with %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>%2’s %1 line ends with %n point</numerusform>
            <numerusform>%2’s %1 line ends with %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>You draw, and lay the tile on %1</source>
        <translation>You draw, and lay the tile on %1</translation>
    </message>
    <message>
        <source>You lay a tile on %1</source>
        <translation>You lay a tile on %1</translation>
    </message>
    <message>
        <source>%1 draws, and lays the tile on %2</source>
        <translation>%1 draws, and lays the tile on %2</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 lays a tile on %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your %1 line</source>
        <translation>Your %1 line</translation>
    </message>
    <message>
        <source>%2’s %1 line (your team)</source>
        <translation>%2’s %1 line (your team)</translation>
    </message>
    <message>
        <source>%2’s %1 line</source>
        <translation>%2’s %1 line</translation>
    </message>
    <message numerus="yes">
        <source>reaches the centre: %n point(s)</source>
        <translation>
            <numerusform>reaches the centre: %n point</numerusform>
            <numerusform>reaches the centre: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ends: %n point(s)</source>
        <translation>
            <numerusform>ends: %n point</numerusform>
            <numerusform>ends: %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>grows from %1 to %2 and waits at %3</source>
        <translation>grows from %1 to %2 and waits at %3</translation>
    </message>
    <message>
        <source>Long lines win. When a line reaches any station, it ends and scores 1 point for each tile that it crosses.</source>
        <translation>Long lines win. When a line reaches any station, it ends and scores 1 point for each tile that it crosses.</translation>
    </message>
    <message>
        <source>A line that ends at the central station, by the tower, scores double.</source>
        <translation>A line that ends at the central station, by the tower, scores double.</translation>
    </message>
    <message>
        <source>The game ends when every line has ended, at the latest with the last tile. Whoever has the most points wins.</source>
        <translation>The game ends when every line has ended, at the latest with the last tile. Whoever has the most points wins.</translation>
    </message>
    <message numerus="yes">
        <source>and %n other line(s) end(s)</source>
        <translation>
            <numerusform>and %n other line ends</numerusform>
            <numerusform>and %n other lines end</numerusform>
        </translation>
    </message>
    <message>
        <source>Your colour is %1. Each station in that colour starts one of your lines. Lay your tile in front of one of your trains.</source>
        <translation>Your colour is %1. Each station in that colour starts one of your lines. Lay your tile in front of one of your trains.</translation>
    </message>
    <message>
        <source>Click a dot next to your colour: %1.</source>
        <translation>Click a dot next to your colour: %1.</translation>
    </message>
    <message>
        <source>Make your lines long!</source>
        <translation>Make your lines long!</translation>
    </message>
    <message>
        <source>The middle gives double points!</source>
        <translation>The middle gives double points!</translation>
    </message>
    <message>
        <source>The most points win!</source>
        <translation>The most points win!</translation>
    </message>
    <message>
        <source>You draw a tile</source>
        <translation>You draw a tile</translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 draws a tile</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>Read all about it! Titi takes on the champion!</source>
        <translation>Read all about it! Titi takes on the champion!</translation>
    </message>
    <message>
        <source>Stop the presses, that one was mine!</source>
        <translation>Stop the presses, that one was mine!</translation>
    </message>
    <message>
        <source>Wow! That’s going on the front page.</source>
        <translation>Wow! That’s going on the front page.</translation>
    </message>
    <message>
        <source>I won? That’s real news! Another go?</source>
        <translation>I won? That’s real news! Another go?</translation>
    </message>
    <message>
        <source>You win! I’ll shout it on every corner.</source>
        <translation>You win! I’ll shout it on every corner.</translation>
    </message>
    <message>
        <source>My homework is done, so I may play!</source>
        <translation>My homework is done, so I may play!</translation>
    </message>
    <message>
        <source>I counted it twice, and it’s all mine!</source>
        <translation>I counted it twice, and it’s all mine!</translation>
    </message>
    <message>
        <source>I haven’t enough fingers to count that one.</source>
        <translation>I haven’t enough fingers to count that one.</translation>
    </message>
    <message>
        <source>Top of the class today! Next time it’s your turn.</source>
        <translation>Top of the class today! Next time it’s your turn.</translation>
    </message>
    <message>
        <source>Ten out of ten for you. Will you teach me?</source>
        <translation>Ten out of ten for you. Will you teach me?</translation>
    </message>
    <message>
        <source>The bread is in the oven. We have just time for a game.</source>
        <translation>The bread is in the oven. We have just time for a game.</translation>
    </message>
    <message>
        <source>Ah, that line rose like a good brioche!</source>
        <translation>Ah, that line rose like a good brioche!</translation>
    </message>
    <message>
        <source>Longer than my longest baguette!</source>
        <translation>Longer than my longest baguette!</translation>
    </message>
    <message>
        <source>My batch came out well today. Have a warm croissant.</source>
        <translation>My batch came out well today. Have a warm croissant.</translation>
    </message>
    <message>
        <source>Baked to a turn! The biggest bun is yours.</source>
        <translation>Baked to a turn! The biggest bun is yours.</translation>
    </message>
    <message>
        <source>Good day! Let’s see whose lines come into bloom.</source>
        <translation>Good day! Let’s see whose lines come into bloom.</translation>
    </message>
    <message>
        <source>Look how that one has blossomed!</source>
        <translation>Look how that one has blossomed!</translation>
    </message>
    <message>
        <source>Yours climbs like a rose on a wall. Lovely!</source>
        <translation>Yours climbs like a rose on a wall. Lovely!</translation>
    </message>
    <message>
        <source>The sun was on my side. Here is a violet for luck.</source>
        <translation>The sun was on my side. Here is a violet for luck.</translation>
    </message>
    <message>
        <source>The whole bouquet is yours. You have earned it.</source>
        <translation>The whole bouquet is yours. You have earned it.</translation>
    </message>
    <message>
        <source>Tyres pumped, cap on. Ready, steady, go!</source>
        <translation>Tyres pumped, cap on. Ready, steady, go!</translation>
    </message>
    <message>
        <source>Downhill all the way, with the wind behind me!</source>
        <translation>Downhill all the way, with the wind behind me!</translation>
    </message>
    <message>
        <source>What a breakaway! I’ll have to pedal now.</source>
        <translation>What a breakaway! I’ll have to pedal now.</translation>
    </message>
    <message>
        <source>This stage is mine, but the race is long.</source>
        <translation>This stage is mine, but the race is long.</translation>
    </message>
    <message>
        <source>First over the line! I take off my cap to you.</source>
        <translation>First over the line! I take off my cap to you.</translation>
    </message>
    <message>
        <source>Sleeves up! Let’s get this board in order.</source>
        <translation>Sleeves up! Let’s get this board in order.</translation>
    </message>
    <message>
        <source>Now that’s a line to hang the sheets on.</source>
        <translation>Now that’s a line to hang the sheets on.</translation>
    </message>
    <message>
        <source>Not a crease in it. Neat work!</source>
        <translation>Not a crease in it. Neat work!</translation>
    </message>
    <message>
        <source>Washed and folded. Never mind, it all comes clean.</source>
        <translation>Washed and folded. Never mind, it all comes clean.</translation>
    </message>
    <message>
        <source>You have wrung me out, and fairly too!</source>
        <translation>You have wrung me out, and fairly too!</translation>
    </message>
    <message>
        <source>Do sit down. A good line is like a good ribbon.</source>
        <translation>Do sit down. A good line is like a good ribbon.</translation>
    </message>
    <message>
        <source>And a feather on top. Isn’t it chic?</source>
        <translation>And a feather on top. Isn’t it chic?</translation>
    </message>
    <message>
        <source>That line is the height of fashion!</source>
        <translation>That line is the height of fashion!</translation>
    </message>
    <message>
        <source>Winning suits me today. It will suit you tomorrow.</source>
        <translation>Winning suits me today. It will suit you tomorrow.</translation>
    </message>
    <message>
        <source>Hats off, and I don’t say that lightly. Bravo.</source>
        <translation>Hats off, and I don’t say that lightly. Bravo.</translation>
    </message>
    <message>
        <source>Tickets, please! Thank you, and have a good journey.</source>
        <translation>Tickets, please! Thank you, and have a good journey.</translation>
    </message>
    <message>
        <source>Clip, clip, clip! That was a long ride.</source>
        <translation>Clip, clip, clip! That was a long ride.</translation>
    </message>
    <message>
        <source>All that way on one ticket? Well played.</source>
        <translation>All that way on one ticket? Well played.</translation>
    </message>
    <message>
        <source>End of the line. Your ticket is good for another ride.</source>
        <translation>End of the line. Your ticket is good for another ride.</translation>
    </message>
    <message>
        <source>All in order. From now on you travel first class.</source>
        <translation>All in order. From now on you travel first class.</translation>
    </message>
    <message>
        <source>Your table is ready, my dear. Chocolate or coffee?</source>
        <translation>Your table is ready, my dear. Chocolate or coffee?</translation>
    </message>
    <message>
        <source>That one is the speciality of the house.</source>
        <translation>That one is the speciality of the house.</translation>
    </message>
    <message>
        <source>The whole terrace turned round to look at that!</source>
        <translation>The whole terrace turned round to look at that!</translation>
    </message>
    <message>
        <source>The house wins, so the cake is on me.</source>
        <translation>The house wins, so the cake is on me.</translation>
    </message>
    <message>
        <source>Well done! The table by the window is yours for good.</source>
        <translation>Well done! The table by the window is yours for good.</translation>
    </message>
    <message>
        <source>An empty canvas! Let us make something beautiful.</source>
        <translation>An empty canvas! Let us make something beautiful.</translation>
    </message>
    <message>
        <source>One stroke of the brush, and there it is.</source>
        <translation>One stroke of the brush, and there it is.</translation>
    </message>
    <message>
        <source>What a curve! Hold still, I must paint it.</source>
        <translation>What a curve! Hold still, I must paint it.</translation>
    </message>
    <message>
        <source>I’ll sign this one, but we painted it together.</source>
        <translation>I’ll sign this one, but we painted it together.</translation>
    </message>
    <message>
        <source>A masterpiece. It belongs in the Louvre.</source>
        <translation>A masterpiece. It belongs in the Louvre.</translation>
    </message>
    <message>
        <source>Goggles on, and hold on to your hat!</source>
        <translation>Goggles on, and hold on to your hat!</translation>
    </message>
    <message>
        <source>Toot toot! Full speed, and not one puncture.</source>
        <translation>Toot toot! Full speed, and not one puncture.</translation>
    </message>
    <message>
        <source>You passed me in a cloud of dust!</source>
        <translation>You passed me in a cloud of dust!</translation>
    </message>
    <message>
        <source>What a drive! Hop in, and we’ll go round again.</source>
        <translation>What a drive! Hop in, and we’ll go round again.</translation>
    </message>
    <message>
        <source>You take the bends better than I do. Splendid!</source>
        <translation>You take the bends better than I do. Splendid!</translation>
    </message>
    <message>
        <source>Right on time. Mind the doors, please.</source>
        <translation>Right on time. Mind the doors, please.</translation>
    </message>
    <message>
        <source>Arrived to the minute, as in the timetable.</source>
        <translation>Arrived to the minute, as in the timetable.</translation>
    </message>
    <message>
        <source>A fine service. I shall note it in my book.</source>
        <translation>A fine service. I shall note it in my book.</translation>
    </message>
    <message>
        <source>All my trains are in. Your next one leaves shortly.</source>
        <translation>All my trains are in. Your next one leaves shortly.</translation>
    </message>
    <message>
        <source>Faultless. You may blow my whistle.</source>
        <translation>Faultless. You may blow my whistle.</translation>
    </message>
    <message>
        <source>I see a long journey… but never your tile.</source>
        <translation>I see a long journey… but never your tile.</translation>
    </message>
    <message>
        <source>Just as the cards foretold.</source>
        <translation>Just as the cards foretold.</translation>
    </message>
    <message>
        <source>Oh! The cards said nothing about that.</source>
        <translation>Oh! The cards said nothing about that.</translation>
    </message>
    <message>
        <source>The stars were with me. I see a win in your future.</source>
        <translation>The stars were with me. I see a win in your future.</translation>
    </message>
    <message>
        <source>You have beaten fate itself. Remarkable.</source>
        <translation>You have beaten fate itself. Remarkable.</translation>
    </message>
    <message>
        <source>Sixty tiles, sixty squares. A delightful problem!</source>
        <translation>Sixty tiles, sixty squares. A delightful problem!</translation>
    </message>
    <message>
        <source>Which was to be demonstrated.</source>
        <translation>Which was to be demonstrated.</translation>
    </message>
    <message>
        <source>Most elegant! May I show it to my students?</source>
        <translation>Most elegant! May I show it to my students?</translation>
    </message>
    <message>
        <source>My theory holds, but you tested it well.</source>
        <translation>My theory holds, but you tested it well.</translation>
    </message>
    <message>
        <source>I must rewrite my book. How wonderful!</source>
        <translation>I must rewrite my book. How wonderful!</translation>
    </message>
    <message>
        <source>How kind of you to call. Shall we begin?</source>
        <translation>How kind of you to call. Shall we begin?</translation>
    </message>
    <message>
        <source>One does like to travel in style.</source>
        <translation>One does like to travel in style.</translation>
    </message>
    <message>
        <source>Heavens! I nearly dropped my fan.</source>
        <translation>Heavens! I nearly dropped my fan.</translation>
    </message>
    <message>
        <source>A charming game. You must come to tea again.</source>
        <translation>A charming game. You must come to tea again.</translation>
    </message>
    <message>
        <source>I am beaten, and quite enchanted.</source>
        <translation>I am beaten, and quite enchanted.</translation>
    </message>
    <message>
        <source>Welcome to my tunnels. Show me how you build.</source>
        <translation>Welcome to my tunnels. Show me how you build.</translation>
    </message>
    <message>
        <source>Built to plan, down to the last rivet.</source>
        <translation>Built to plan, down to the last rivet.</translation>
    </message>
    <message>
        <source>Sound engineering. I wish I had drawn it.</source>
        <translation>Sound engineering. I wish I had drawn it.</translation>
    </message>
    <message>
        <source>Paris wasn’t dug in a day. Keep building.</source>
        <translation>Paris wasn’t dug in a day. Keep building.</translation>
    </message>
    <message>
        <source>The metro has a new chief engineer. My congratulations.</source>
        <translation>The metro has a new chief engineer. My congratulations.</translation>
    </message>
</context>
<context>
    <name>metro::AccuracyTable</name>
    <message>
        <source>Luck: average</source>
        <translation>Luck: average</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Luck: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Missed: %1</translation>
    </message>
    <message>
        <source>The chances allow for how well each side plays. Accuracy is how often the moves came close to the best, and luck compares the tiles with average ones.</source>
        <translation>The chances allow for how well each side plays. Accuracy is how often the moves came close to the best, and luck compares the tiles with average ones.</translation>
    </message>
</context>
<context>
    <name>metro::AlbumPage</name>
    <message>
        <source>Somebody new…</source>
        <translation>Somebody new…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Back up…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restore…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>People</source>
        <translation>People</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Everybody</translation>
    </message>
</context>
<context>
    <name>metro::AllMovesCard</name>
    <message>
        <source>Chance of winning</source>
        <translation>Chance of winning</translation>
    </message>
    <message>
        <source>Chance of winning, and its turning points:</source>
        <translation>Chance of winning, and its turning points:</translation>
    </message>
    <message>
        <source>Move under review</source>
        <translation>Move under review</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Next mistake</translation>
    </message>
    <message>
        <source>Try a move</source>
        <translation>Try a move</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Play it out</translation>
    </message>
</context>
<context>
    <name>metro::CareerCard</name>
    <message>
        <source>Everybody</source>
        <translation>Everybody</translation>
    </message>
    <message>
        <source>The records of the house</source>
        <translation>The records of the house</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edit…</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>best score</translation>
    </message>
    <message>
        <source>longest line</source>
        <translation>longest line</translation>
    </message>
    <message>
        <source>Who has won most</source>
        <translation>Who has won most</translation>
    </message>
    <message>
        <source>Against the others</source>
        <translation>Against the others</translation>
    </message>
    <message>
        <source>Against %3: %1 won, %2 lost</source>
        <translation>Against %3: %1 won, %2 lost</translation>
    </message>
    <message numerus="yes">
        <source>%2: %Ln win(s) out of %1</source>
        <translation>
            <numerusform>%2: %Ln win out of %1</numerusform>
            <numerusform>%2: %Ln wins out of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>star(s)</source>
        <translation>
            <numerusform>star</numerusform>
            <numerusform>stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>day in a row</numerusform>
            <numerusform>days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::CoachPanel</name>
    <message>
        <source>Wait a moment!</source>
        <translation>Wait a moment!</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Take it back</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>There is a better square!</source>
        <translation>There is a better square!</translation>
    </message>
</context>
<context>
    <name>metro::CrewRow</name>
    <message>
        <source>Somebody New…</source>
        <translation>Somebody New…</translation>
    </message>
    <message>
        <source>The crew:</source>
        <translation>The crew:</translation>
    </message>
    <message>
        <source>Take %1 out of the crew</source>
        <translation>Take %1 out of the crew</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Add somebody to the crew</source>
        <translation>Add somebody to the crew</translation>
    </message>
</context>
<context>
    <name>metro::DailyCard</name>
    <message>
        <source>Just for fun: only the first attempt counts.</source>
        <translation>Just for fun: only the first attempt counts.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Points to score</translation>
    </message>
</context>
<context>
    <name>metro::DailyPage</name>
    <message>
        <source>Copied: %1</source>
        <translation>Copied: %1</translation>
    </message>
    <message>
        <source>You play against %1.</source>
        <translation>You play against %1.</translation>
    </message>
    <message>
        <source>The same tiles for everybody. Your first attempt counts, and a medal takes a game without hints or take-backs.</source>
        <translation>The same tiles for everybody. Your first attempt counts, and a medal takes a game without hints or take-backs.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Play again for fun</source>
        <translation>Play again for fun</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copy the result</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Previous month</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Next month</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Finish today’s deal to start a streak.</source>
        <translation>Finish today’s deal to start a streak.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Points to score</translation>
    </message>
</context>
<context>
    <name>metro::DetailTabs</name>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Last moves</source>
        <translation>Last moves</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Tiles left</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legend</translation>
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
        <translation>Here the tile touches nobody’s line.</translation>
    </message>
    <message>
        <source>Point at a square to see what your tile would do there.</source>
        <translation>Point at a square to see what your tile would do there.</translation>
    </message>
    <message>
        <source>If you draw, you lay the new tile and keep your own.</source>
        <translation>If you draw, you lay the new tile and keep your own.</translation>
    </message>
    <message>
        <source>Here the tile changes no line that matters.</source>
        <translation>Here the tile changes no line that matters.</translation>
    </message>
    <message>
        <source>That also holds for a dark station.</source>
        <translation>That also holds for a dark station.</translation>
    </message>
</context>
<context>
    <name>metro::EndingCard</name>
    <message>
        <source>A record!</source>
        <translation>A record!</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>For next time</translation>
    </message>
    <message>
        <source>Looking through your moves…</source>
        <translation>Looking through your moves…</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Highlights</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Show me</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Play %1</translation>
    </message>
    <message>
        <source>Who has won the series?</source>
        <translation>Who has won the series?</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>To the standings</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>%1 again</source>
        <translation>%1 again</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>Same deal</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
</context>
<context>
    <name>metro::FileController</name>
    <message>
        <source>Metro games (*.metro)</source>
        <translation>Metro games (*.metro)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Open a Game</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>All files (*)</translation>
    </message>
    <message>
        <source>You can open a copy of the game up to that move. The file stays as it is.</source>
        <translation>You can open a copy of the game up to that move. The file stays as it is.</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>&amp;Open a Copy</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Save the Game</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>No recent games</translation>
    </message>
    <message>
        <source>Do you want to save the game in “%1”?</source>
        <translation>Do you want to save the game in “%1”?</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Do you want to replace it?</source>
        <translation>“%1” has changed since you opened or saved it. Do you want to replace it?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Replace</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2</source>
        <translation>Saved as “%1” in %2</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>“%1” already exists. Do you want to replace it?</translation>
    </message>
    <message>
        <source>Metro cannot store your games just now. Do you want to save this one in a file? Otherwise it is lost when you quit, with all else that is not stored yet.</source>
        <translation>Metro cannot store your games just now. Do you want to save this one in a file? Otherwise it is lost when you quit, with all else that is not stored yet.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Quit Anyway</translation>
    </message>
    <message>
        <source>This game is open in another window. You can play a copy of it here, as a free game that earns nothing.</source>
        <translation>This game is open in another window. You can play a copy of it here, as a free game that earns nothing.</translation>
    </message>
    <message>
        <source>This game has gone on since “%1” was saved. Where do you want to take it up?</source>
        <translation>This game has gone on since “%1” was saved. Where do you want to take it up?</translation>
    </message>
    <message>
        <source>At the &amp;Latest Move</source>
        <translation>At the &amp;Latest Move</translation>
    </message>
    <message>
        <source>Where It Was &amp;Saved</source>
        <translation>Where It Was &amp;Saved</translation>
    </message>
    <message>
        <source>This game went another way after the file was saved, so the file opens as a free copy.</source>
        <translation>This game went another way after the file was saved, so the file opens as a free copy.</translation>
    </message>
    <message>
        <source>Metro could not store your latest games and results. %1

If you quit now, they are lost. A backup, under Settings, can write them to another place.</source>
        <translation>Metro could not store your latest games and results. %1

If you quit now, they are lost. A backup, under Settings, can write them to another place.</translation>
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
        <translation>Got it</translation>
    </message>
</context>
<context>
    <name>metro::GameDocument</name>
    <message>
        <source>“%1” has changed or gone since you last had it open. This is the game as you left it.</source>
        <translation>“%1” has changed or gone since you last had it open. This is the game as you left it.</translation>
    </message>
</context>
<context>
    <name>metro::GameListModel</name>
    <message>
        <source>On the table</source>
        <translation>On the table</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>Open in another window</translation>
    </message>
    <message>
        <source>Seats changed</source>
        <translation>Seats changed</translation>
    </message>
    <message>
        <source>Result only</source>
        <translation>Result only</translation>
    </message>
    <message>
        <source>This game is damaged.</source>
        <translation>This game is damaged.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>With help</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Yesterday</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Short game</translation>
    </message>
</context>
<context>
    <name>metro::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Games</translation>
    </message>
</context>
<context>
    <name>metro::GamesCard</name>
    <message>
        <source>All games</source>
        <translation>All games</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfinished</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Together</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Daily deals</translation>
    </message>
    <message>
        <source>Looking for your games…</source>
        <translation>Looking for your games…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in this list</source>
        <translation>
            <numerusform>%Ln in this list</numerusform>
            <numerusform>%Ln in this list</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Delete…</translation>
    </message>
    <message>
        <source>Delete this game? This cannot be undone.</source>
        <translation>Delete this game? This cannot be undone.</translation>
    </message>
    <message>
        <source>Delete this series, with all its games? This cannot be undone.</source>
        <translation>Delete this series, with all its games? This cannot be undone.</translation>
    </message>
    <message>
        <source>Delete your first attempt at this deal? Another try earns no medal. This cannot be undone.</source>
        <translation>Delete your first attempt at this deal? Another try earns no medal. This cannot be undone.</translation>
    </message>
    <message>
        <source>Delete this duel? The rating and the stars are then worked out without it. This cannot be undone.</source>
        <translation>Delete this duel? The rating and the stars are then worked out without it. This cannot be undone.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Delete</translation>
    </message>
</context>
<context>
    <name>metro::GoalCard</name>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>There is %n tile to lay.</numerusform>
            <numerusform>There are %n tiles to lay.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is next, with this tile.</source>
        <translation>%1 is next, with this tile.</translation>
    </message>
    <message>
        <source>No tile can change the result now.</source>
        <translation>No tile can change the result now.</translation>
    </message>
    <message>
        <source>Finish the job</source>
        <translation>Finish the job</translation>
    </message>
    <message>
        <source>With this tile: %1 (+%2)</source>
        <translation>With this tile: %1 (+%2)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Start again</translation>
    </message>
    <message>
        <source>Your other tile, for the next turn.</source>
        <translation>Your other tile, for the next turn.</translation>
    </message>
    <message>
        <source>Undo a move, or start again.</source>
        <translation>Undo a move, or start again.</translation>
    </message>
    <message>
        <source>Point at a flag to see its track.</source>
        <translation>Point at a flag to see its track.</translation>
    </message>
</context>
<context>
    <name>metro::GuestBanner</name>
    <message>
        <source>Others…</source>
        <translation>Others…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Who is playing?</translation>
    </message>
    <message>
        <source>Type your names below. Next time, your portraits will be waiting here.</source>
        <translation>Type your names below. Next time, your portraits will be waiting here.</translation>
    </message>
    <message numerus="yes">
        <source>These %n</source>
        <translation>
            <numerusform>These %n</numerusform>
            <numerusform>These %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::HabitCard</name>
    <message>
        <source>Show me</source>
        <translation>Show me</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Take the lesson</translation>
    </message>
    <message>
        <source>Your weak spot. %1.</source>
        <translation>This is your weak spot. %1.</translation>
    </message>
</context>
<context>
    <name>metro::HandView</name>
    <message>
        <source>Tile, face down</source>
        <translation>Tile, face down</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>Tile %1 of %2</translation>
    </message>
</context>
<context>
    <name>metro::HintPanel</name>
    <message>
        <source>Hint: %1</source>
        <translation>Hint: %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Show me</translation>
    </message>
</context>
<context>
    <name>metro::HomePage</name>
    <message>
        <source>Together</source>
        <translation>Together</translation>
    </message>
    <message>
        <source>Two to six at this screen, people or computers.</source>
        <translation>Two to six at this screen, people or computers.</translation>
    </message>
    <message>
        <source>Somebody New…</source>
        <translation>Somebody New…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Who is playing?</translation>
    </message>
    <message>
        <source>A good first opponent.</source>
        <translation>A good first opponent.</translation>
    </message>
    <message>
        <source>An even match for you.</source>
        <translation>An even match for you.</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Play alone</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Play %1</translation>
    </message>
    <message>
        <source>The same tiles for everybody, new each day.</source>
        <translation>The same tiles for everybody, new each day.</translation>
    </message>
    <message>
        <source>Easier than your level.</source>
        <translation>Easier than your level.</translation>
    </message>
    <message>
        <source>Harder than your level.</source>
        <translation>Harder than your level.</translation>
    </message>
    <message>
        <source>Level %1 of %2: %3. %4</source>
        <translation>Level %1 of %2: %3. %4</translation>
    </message>
    <message>
        <source>%1 · continue</source>
        <translation>%1 · continue</translation>
    </message>
    <message>
        <source>New to Metro?</source>
        <translation>New to Metro?</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <translation>Take the first lesson</translation>
    </message>
    <message>
        <source>%1 again, or a new table.</source>
        <translation>%1 again, or a new table.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>People, records and every game played here.</source>
        <translation>People, records and every game played here.</translation>
    </message>
    <message>
        <source>My Page in the Album</source>
        <translation>My Page in the Album</translation>
    </message>
    <message>
        <source>Lessons, puzzles and your own mistakes.</source>
        <translation>Lessons, puzzles and your own mistakes.</translation>
    </message>
    <message>
        <source>You left off at “%1”.</source>
        <translation>You left off at “%1”.</translation>
    </message>
    <message>
        <source>Build Paris together, in sixteen short jobs.</source>
        <translation>Build Paris together, in sixteen short jobs.</translation>
    </message>
    <message>
        <source>Build Paris together. Next: job %1 of %2.</source>
        <translation>Build Paris together. Next: job %1 of %2.</translation>
    </message>
    <message>
        <source>The metro is open. Fresh boards await you.</source>
        <translation>The metro is open. Fresh boards await you.</translation>
    </message>
</context>
<context>
    <name>metro::JobEndingCard</name>
    <message>
        <source>Well built!</source>
        <translation>Well built!</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Not quite yet</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Next job</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Another job</source>
        <translation>Another job</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
</context>
<context>
    <name>metro::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>At the board</source>
        <translation>At the board</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>In the menus</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
</context>
<context>
    <name>metro::LapCard</name>
    <message>
        <source>Lap of honour</source>
        <translation>Lap of honour</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>metro::LastTileCard</name>
    <message>
        <source>Blue’s tile.</source>
        <translation>Blue’s tile.</translation>
    </message>
    <message>
        <source>Blue’s tile. In a game, the list of tiles left gives it away.</source>
        <translation>Blue’s tile. In a game, the list of tiles left gives it away.</translation>
    </message>
</context>
<context>
    <name>metro::LegendDialog</name>
    <message>
        <source>A bright sign and a train: this line is running. The small number is the station’s.</source>
        <translation>A bright sign and a train: this line is running. The small number is the station’s.</translation>
    </message>
    <message>
        <source>A bold line is running. The shape at its head shows its owner and its length.</source>
        <translation>A bold line is running. The shape at its head shows its owner and its length.</translation>
    </message>
    <message>
        <source>A dark sign and a thin line: it is finished. The sign shows its points.</source>
        <translation>A dark sign and a thin line: it is finished. The sign shows its points.</translation>
    </message>
    <message>
        <source>Bare rails have no train yet. A folded corner marks an opponent’s last tile.</source>
        <translation>Bare rails have no train yet. A folded corner marks an opponent’s last tile.</translation>
    </message>
    <message>
        <source>Your tile can go on a square with a dot.</source>
        <translation>Your tile can go on a square with a dot.</translation>
    </message>
    <message>
        <source>A gold frame is the hint. In a review, a red one is the move that was played.</source>
        <translation>A gold frame is the hint. In a review, a red one is the move that was played.</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double.</source>
        <translation>A line that ends at the central station scores double.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legend</translation>
    </message>
    <message>
        <source>It could go here if you turned it, in a game where tiles may be turned.</source>
        <translation>It could go here if you turned it, in a game where tiles may be turned.</translation>
    </message>
    <message>
        <source>Beside each name, the solid bar is the score. The hatched part is the points under way: what that player’s running lines would bring if they ended now. A grey part is a head start.</source>
        <translation>Beside each name, the solid bar is the score. The hatched part is the points under way: what that player’s running lines would bring if they ended now. A grey part is a head start.</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>Beside the board</translation>
    </message>
    <message>
        <source>The number on the pile says how many tiles it has. Under Tiles left, each number counts the copies in the pile and in hidden hands.</source>
        <translation>The number on the pile says how many tiles it has. Under Tiles left, each number counts the copies in the pile and in hidden hands.</translation>
    </message>
    <message>
        <source>On a child’s turn, green is what the tile gives you. A stop sign means that it ends somebody else’s line.</source>
        <translation>On a child’s turn, green is what the tile gives you. A stop sign means that it ends somebody else’s line.</translation>
    </message>
    <message>
        <source>Red is what it gives the others. A stop sign means that it ends one of your lines.</source>
        <translation>Red is what it gives the others. A stop sign means that it ends one of your lines.</translation>
    </message>
    <message>
        <source>Hold this button to look at your tile.</source>
        <translation>Hold this button to look at your tile.</translation>
    </message>
    <message>
        <source>This one hides your tile again.</source>
        <translation>This one hides your tile again.</translation>
    </message>
    <message>
        <source>This one turns your tile.</source>
        <translation>This one turns your tile.</translation>
    </message>
    <message>
        <source>This one lights all your running lines.</source>
        <translation>This one lights all your running lines.</translation>
    </message>
    <message>
        <source>In a job nobody owns a line. A flag shows where the line of its colour is to go. It gets a tick when the line has been there.</source>
        <translation>In a job nobody owns a line. A flag shows where the line of its colour is to go. It gets a tick when the line has been there.</translation>
    </message>
</context>
<context>
    <name>metro::Library</name>
    <message>
        <source>The library could not take a change. %1</source>
        <translation>The library could not take a change. %1</translation>
    </message>
</context>
<context>
    <name>metro::LineTableModel</name>
    <message>
        <source>running</source>
        <translation>running</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Line</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passages</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>metro::MainWindow</name>
    <message>
        <source>&amp;No, Thanks</source>
        <translation>&amp;No, Thanks</translation>
    </message>
</context>
<context>
    <name>metro::MedalCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
</context>
<context>
    <name>metro::MedalRow</name>
    <message>
        <source>The goals are being worked out.</source>
        <translation>The goals are being worked out.</translation>
    </message>
    <message>
        <source>The goals follow what %1 score in your seat.</source>
        <translation>The goals follow what %1 score in your seat.</translation>
    </message>
    <message>
        <source>%1: score %2 points.</source>
        <translation>%1: score %2 points.</translation>
    </message>
</context>
<context>
    <name>metro::MistakePage</name>
    <message>
        <source>In the game you drew a tile here. Find a better move.</source>
        <translation>In the game you drew a tile here. Find a better move.</translation>
    </message>
    <message>
        <source>In the game you laid a tile on %1. Find a better move.</source>
        <translation>In the game you laid a tile on %1. Find a better move.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Back to the review</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Show the answer</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>Well done! That is about as good as the best move.</source>
        <translation>Well done! That is about as good as the best move.</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Back to Practice</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Mistake %1 of %2</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Take the lesson</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Next mistake</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Try again.</translation>
    </message>
    <message>
        <source>You did much better than in the game, but not well enough yet.</source>
        <translation>You did much better than in the game, but not well enough yet.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n of %1 at the first try.</source>
        <translation>
            <numerusform>You found %n of %1 at the first try.</numerusform>
            <numerusform>You found %n of %1 at the first try.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::MoveListModel</name>
    <message>
        <source>The game begins.</source>
        <translation>The game begins.</translation>
    </message>
    <message numerus="yes">
        <source>The game begins with %n tile(s) on the board.</source>
        <translation>
            <numerusform>The game begins with %n tile on the board.</numerusform>
            <numerusform>The game begins with %n tiles on the board.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>New Game</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Resume the series</source>
        <translation>Resume the series</translation>
    </message>
</context>
<context>
    <name>metro::NextTableDialog</name>
    <message>
        <source>Who Plays Next?</source>
        <translation>Who Plays Next?</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Play game %1</translation>
    </message>
    <message>
        <source>Everybody keeps their own results. Once somebody has come or gone, the series goes by places and no longer by the sum of the scores.</source>
        <translation>Everybody keeps their own results. Once somebody has come or gone, the series goes by places and no longer by the sum of the scores.</translation>
    </message>
</context>
<context>
    <name>metro::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Dismiss</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more notice(s).</source>
        <translation>
            <numerusform>And %Ln more notice.</numerusform>
            <numerusform>And %Ln more notices.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of that game stands. You are now playing a free copy, which earns nothing.</source>
        <translation>The result of that game stands. You are now playing a free copy, which earns nothing.</translation>
    </message>
    <message>
        <source>Metro cannot store your games in its library, so save them yourself. %1</source>
        <translation>Metro cannot store your games in its library, so save them yourself. %1</translation>
    </message>
    <message>
        <source>Your earlier game is kept under Game → Album.</source>
        <translation>Your earlier game is kept under Game → Album.</translation>
    </message>
</context>
<context>
    <name>metro::PersonalChoices</name>
    <message>
        <source>Large text</source>
        <translation>Large text</translation>
    </message>
    <message>
        <source>A coach warns me of a bad move</source>
        <translation>A coach warns me of a bad move</translation>
    </message>
    <message>
        <source>Coach and aids</source>
        <translation>Coach and aids</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Language:</translation>
    </message>
    <message>
        <source>Same as the others</source>
        <translation>Same as the others</translation>
    </message>
    <message>
        <source>A child’s turn</source>
        <translation>A child’s turn</translation>
    </message>
    <message>
        <source>Large-print board</source>
        <translation>Large-print board</translation>
    </message>
</context>
<context>
    <name>metro::PicturePicker</name>
    <message>
        <source>Portrait %1</source>
        <translation>Portrait %1</translation>
    </message>
</context>
<context>
    <name>metro::PileView</name>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tile in the pile</numerusform>
            <numerusform>%n tiles in the pile</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayerRow</name>
    <message numerus="yes">
        <source>%1: %2, %n train(s) running</source>
        <translation>
            <numerusform>%1: %2, %n train running</numerusform>
            <numerusform>%1: %2, %n trains running</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Correcting a person’s name changes it in all their games.</source>
        <translation>Correcting a person’s name changes it in all their games.</translation>
    </message>
    <message>
        <source>A Guest</source>
        <translation>A Guest</translation>
    </message>
    <message>
        <source>Who takes over seat %1</source>
        <translation>Who takes over seat %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Replace %1</translation>
    </message>
</context>
<context>
    <name>metro::Podium</name>
    <message>
        <source>Place %1: %2, with %3.</source>
        <translation>Place %1: %2, with %3.</translation>
    </message>
</context>
<context>
    <name>metro::PracticePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>The rules</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>How to win</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n so far.</source>
        <translation>
            <numerusform>You have learnt %n so far.</numerusform>
            <numerusform>You have learnt %n so far.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: “%1”</source>
        <translation>Next: “%1”</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Put them right</source>
        <translation>Put them right</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>All puzzles</translation>
    </message>
</context>
<context>
    <name>metro::PrintController</name>
    <message>
        <source>The printer did not accept the page.</source>
        <translation>The printer did not accept the page.</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF documents (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG pictures (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG drawings (*.svg)</translation>
    </message>
    <message>
        <source>Save the Score Sheet</source>
        <translation>Save the Score Sheet</translation>
    </message>
    <message>
        <source>Save the Board as a Picture</source>
        <translation>Save the Board as a Picture</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the sheet as a PDF instead?</source>
        <translation>This computer has no printer. Save the sheet as a PDF instead?</translation>
    </message>
    <message>
        <source>&amp;Save as PDF</source>
        <translation>&amp;Save as PDF</translation>
    </message>
</context>
<context>
    <name>metro::PrintPage</name>
    <message>
        <source>What to print</source>
        <translation>What to print</translation>
    </message>
    <message>
        <source>The whole series</source>
        <translation>The whole series</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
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
        <translation>Page</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Upright</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landscape</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>In full colour</source>
        <translation>In full colour</translation>
    </message>
    <message>
        <source>Large print, less ink</source>
        <translation>Large print, less ink</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Score sheet</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Save as PDF…</translation>
    </message>
    <message>
        <source>Save the board as a picture…</source>
        <translation>Save the board as a picture…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Preview of the sheet</source>
        <translation>Preview of the sheet</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleMap</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Solved: %1 of %2</translation>
    </message>
    <message>
        <source>First puzzle</source>
        <translation>First puzzle</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Next puzzle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Solved</translation>
    </message>
    <message>
        <source>Solved with hints</source>
        <translation>Solved with hints</translation>
    </message>
</context>
<context>
    <name>metro::PuzzlePage</name>
    <message numerus="yes">
        <source>Look at the line(s) from %1.</source>
        <translation>
            <numerusform>Look at the line from %1.</numerusform>
            <numerusform>Look at the lines from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish the line(s) from %1.</source>
        <translation>
            <numerusform>Finish the line from %1.</numerusform>
            <numerusform>Finish the lines from %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay it on %1.</source>
        <translation>Lay it on %1.</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a move back.</source>
        <translation>The target is out of reach from here. Take a move back.</translation>
    </message>
    <message>
        <source>The tile that is picked now comes next.</source>
        <translation>The tile that is picked now comes next.</translation>
    </message>
    <message>
        <source>Draw the first tile of the pile.</source>
        <translation>Draw the first tile of the pile.</translation>
    </message>
    <message>
        <source>Do not draw: your own tile does it.</source>
        <translation>Do not draw: your own tile does it.</translation>
    </message>
    <message>
        <source>Solved! You win by %1.</source>
        <translation>Solved! You win by %1.</translation>
    </message>
    <message>
        <source>Solved! %1, and nobody can score more.</source>
        <translation>Solved! %1, and nobody can score more.</translation>
    </message>
    <message>
        <source>That makes %1 of %2. There is a better way.</source>
        <translation>That makes %1 of %2. There is a better way.</translation>
    </message>
    <message>
        <source>Points so far: %1 of %2</source>
        <translation>Points so far: %1 of %2</translation>
    </message>
    <message>
        <source>A tie, but you can win.</source>
        <translation>A tie, but you can win.</translation>
    </message>
    <message>
        <source>You win by %1, but there is more in it.</source>
        <translation>You win by %1, but there is more in it.</translation>
    </message>
    <message>
        <source>You lose by %1, but you can win.</source>
        <translation>You lose by %1, but you can win.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Take back</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Start again</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Next puzzle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Watch the answer</source>
        <translation>Watch the answer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleTray</name>
    <message>
        <source>Yours</source>
        <translation>Yours</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Your tiles</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Blue’s</source>
        <translation>Blue’s</translation>
    </message>
    <message>
        <source>Blue answers…</source>
        <translation>Blue answers…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>This tile fits nowhere else, so as a last resort it may make a short line.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn.</source>
        <translation>Lay the tile that you have drawn.</translation>
    </message>
    <message>
        <source>Lay your tile and take the first of the pile, or draw that and lay it.</source>
        <translation>Lay your tile and take the first of the pile, or draw that and lay it.</translation>
    </message>
    <message>
        <source>Pick a tile, by a click or with T, and lay it.</source>
        <translation>Pick a tile, by a click or with T, and lay it.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Lay your tile on the board.</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Draw instead</translation>
    </message>
</context>
<context>
    <name>metro::RatingChart</name>
    <message>
        <source>The rating over time: from %1 to %2</source>
        <translation>The rating over time: from %1 to %2</translation>
    </message>
</context>
<context>
    <name>metro::RatingPanel</name>
    <message>
        <source>Your provisional rating</source>
        <translation>Your provisional rating</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Your rating</translation>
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
        <translation>Close</translation>
    </message>
    <message>
        <source>The down arrow reads on.</source>
        <translation>The down arrow reads on.</translation>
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
        <translation>Review</translation>
    </message>
    <message>
        <source>Judging every move…</source>
        <translation>Judging every move…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Retry my mistakes</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>For %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>All moves</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Summary</translation>
    </message>
</context>
<context>
    <name>metro::RulesButton</name>
    <message numerus="yes">
        <source>%n tile(s) in hand</source>
        <translation>
            <numerusform>%n tile in hand</numerusform>
            <numerusform>%n tiles in hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules: a line of one tile only as a last resort</source>
        <translation>Standard rules: a line of one tile only as a last resort</translation>
    </message>
    <message>
        <source>French rules: a drawn tile may make a line of one tile</source>
        <translation>French rules: a drawn tile may make a line of one tile</translation>
    </message>
    <message>
        <source>Dutch rules: a line of one tile is always allowed</source>
        <translation>Dutch rules: a line of one tile is always allowed</translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n variant(s)</source>
        <translation>
            <numerusform>%1 + %n variant</numerusform>
            <numerusform>%1 + %n variants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::RulesDialog</name>
    <message>
        <source>Rules of Metro</source>
        <translation>Rules of Metro</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>The aim</translation>
    </message>
    <message>
        <source>Two to six players build one metro network together. Each wants their own lines to be long and everybody else’s short.</source>
        <translation>Two to six players build one metro network together. Each wants their own lines to be long and everybody else’s short.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Setting up</translation>
    </message>
    <message>
        <source>Allowed: the tile shares a side with another.</source>
        <translation>Allowed: the tile shares a side with another.</translation>
    </message>
    <message>
        <source>Refused: only the corners meet.</source>
        <translation>Refused: only the corners meet.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Scoring</translation>
    </message>
    <message>
        <source>A line starts at its station’s departure and follows the track. It is finished when it reaches the arrival of any station, or the central station. Its train then leaves the board.</source>
        <translation>A line starts at its station’s departure and follows the track. It is finished when it reaches the arrival of any station, or the central station. Its train then leaves the board.</translation>
    </message>
    <message>
        <source>The owner scores one point for each passage across a tile, whoever laid it. A tile that is crossed twice counts twice. A line that ends at the central station scores double.</source>
        <translation>The owner scores one point for each passage across a tile, whoever laid it. A tile that is crossed twice counts twice. A line that ends at the central station scores double.</translation>
    </message>
    <message>
        <source>Two tiles, three passages: 3 points.</source>
        <translation>Two tiles, three passages: 3 points.</translation>
    </message>
    <message>
        <source>Three passages to the centre: 6 points.</source>
        <translation>Three passages to the centre: 6 points.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>The end</translation>
    </message>
    <message>
        <source>The game ends when the last train has left the board. The highest score wins, and players who tie share the win.</source>
        <translation>The game ends when the last train has left the board. The highest score wins, and players who tie share the win.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variants</translation>
    </message>
    <message>
        <source>Two or three tiles in hand: you may lay any one of them. Drawing works as before.</source>
        <translation>Two or three tiles in hand: you may lay any one of them. Drawing works as before.</translation>
    </message>
    <message>
        <source>All variants can be combined. Choose them when you start a game.</source>
        <translation>All variants can be combined. Choose them when you start a game.</translation>
    </message>
    <message>
        <source>Refused: the Wagram line would be a short line.</source>
        <translation>Refused: the Wagram line would be a short line.</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Turn order</translation>
    </message>
    <message>
        <source>Your seat fixes your stations and your turn. Your colour is only for looks. In a series the seats move on after each game, so that somebody else starts, and the scores add up.</source>
        <translation>Your seat fixes your stations and your turn. Your colour is only for looks. In a series the seats move on after each game, so that somebody else starts, and the scores add up.</translation>
    </message>
    <message>
        <source>Teams (house rule)</source>
        <translation>Teams (house rule)</translation>
    </message>
    <message>
        <source>Four can play as two pairs, and six as three pairs or two threes. The teams take the seats in turn. Partners keep their own lines, and their tiles stay secret from each other. Their scores are added, and the team with the highest total wins.</source>
        <translation>Four can play as two pairs, and six as three pairs or two threes. The teams take the seats in turn. Partners keep their own lines, and their tiles stay secret from each other. Their scores are added, and the team with the highest total wins.</translation>
    </message>
    <message>
        <source>Head start (house rule)</source>
        <translation>Head start (house rule)</translation>
    </message>
    <message>
        <source>Anybody can be given up to 200 points before the game. They count from the first move, also for a team, and everybody can see them. Metro suggests a head start from the ratings or from your earlier games together.</source>
        <translation>Anybody can be given up to 200 points before the game. They count from the first move, also for a team, and everybody can see them. Metro suggests a head start from the ratings or from your earlier games together.</translation>
    </message>
    <message>
        <source>A short line runs from a departure to an arrival across one tile alone.</source>
        <translation>A short line runs from a departure to an arrival across one tile alone.</translation>
    </message>
    <message>
        <source>You may make one only as a last resort, when your tile fits nowhere else.</source>
        <translation>You may make one only as a last resort, when your tile fits nowhere else.</translation>
    </message>
    <message>
        <source>In this game a tile that you have just drawn may make one. Any other tile may only as a last resort, when it fits nowhere else.</source>
        <translation>In this game a tile that you have just drawn may make one. Any other tile may only as a last resort, when it fits nowhere else.</translation>
    </message>
    <message>
        <source>In this game that is allowed.</source>
        <translation>In this game that is allowed.</translation>
    </message>
    <message>
        <source>Lay any one of your tiles, then take a new one while the pile lasts.</source>
        <translation>Lay any one of your tiles, then take a new one while the pile lasts.</translation>
    </message>
    <message>
        <source>Lay your tile, then take a new one while the pile lasts.</source>
        <translation>Lay your tile, then take a new one while the pile lasts.</translation>
    </message>
    <message>
        <source>In this game you may turn a tile any way round.</source>
        <translation>In this game you may turn a tile any way round.</translation>
    </message>
    <message>
        <source>A tile cannot be turned: its red arrow points up.</source>
        <translation>A tile cannot be turned: its red arrow points up.</translation>
    </message>
    <message>
        <source>Or draw the top tile of the pile: you must then lay that one, and you keep your own. Nobody ever passes.</source>
        <translation>Or draw the top tile of the pile: you must then lay that one, and you keep your own. Nobody ever passes.</translation>
    </message>
    <message>
        <source>It goes on an empty square along the edge of the board, or shares a side with another tile. A corner is not enough, and neither is the central station. You may lengthen or finish anybody’s line.</source>
        <translation>It goes on an empty square along the edge of the board, or shares a side with another tile. A corner is not enough, and neither is the central station. You may lengthen or finish anybody’s line.</translation>
    </message>
    <message>
        <source>Allowed: the Wagram line is a short line.</source>
        <translation>Allowed: the Wagram line is a short line.</translation>
    </message>
    <message>
        <source>The rules of this game: %1.</source>
        <translation>The rules of this game: %1.</translation>
    </message>
    <message>
        <source>There are 32 stations round the board. Those in your colour are yours, and each has one of your trains. With three, five or six players, stations 16 and 17 belong to nobody.</source>
        <translation>There are 32 stations round the board. Those in your colour are yours, and each has one of your trains. With three, five or six players, stations 16 and 17 belong to nobody.</translation>
    </message>
    <message numerus="yes">
        <source>The 60 tiles are shuffled. Everybody gets %n of them, and the rest form the pile.</source>
        <translation>
            <numerusform>The 60 tiles are shuffled. Everybody gets %n of them, and the rest form the pile.</numerusform>
            <numerusform>The 60 tiles are shuffled. Everybody gets %n of them, and the rest form the pile.</numerusform>
        </translation>
    </message>
    <message>
        <source>The youngest starts. You can also pick somebody, or draw lots. The turn then goes down the list of players, and round again.</source>
        <translation>The youngest starts. You can also pick somebody, or draw lots. The turn then goes down the list of players, and round again.</translation>
    </message>
    <message>
        <source>Turning tiles: the arrow does not matter, and a tile may be laid any way round.</source>
        <translation>Turning tiles: the arrow does not matter, and a tile may be laid any way round.</translation>
    </message>
    <message>
        <source>French rules: a tile that has just been drawn may make a short line. Dutch rules: any tile may.</source>
        <translation>French rules: a tile that has just been drawn may make a short line. Dutch rules: any tile may.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>On your turn</translation>
    </message>
    <message>
        <source>This job (house rule)</source>
        <translation>This job (house rule)</translation>
    </message>
    <message>
        <source>Everybody plays on one side, with open tiles, and nobody owns a line. Tiles are laid and lines are counted as in the rules below.</source>
        <translation>Everybody plays on one side, with open tiles, and nobody owns a line. Tiles are laid and lines are counted as in the rules below.</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Short game (house rule)</translation>
    </message>
    <message>
        <source>The game starts with 24 tiles laid, or 25 for five players. Their points count.</source>
        <translation>The game starts with 24 tiles laid, or 25 for five players. Their points count.</translation>
    </message>
</context>
<context>
    <name>metro::SeatCard</name>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Add a player</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name of player %1</translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation>Who plays seat %1</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Move to the left: %1</source>
        <translation>Move to the left: %1</translation>
    </message>
    <message>
        <source>Move to the right: %1</source>
        <translation>Move to the right: %1</translation>
    </message>
    <message>
        <source>Leave the table: %1</source>
        <translation>Leave the table: %1</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Choices for %1</translation>
    </message>
</context>
<context>
    <name>metro::SeatDetails</name>
    <message>
        <source>These choices apply on this person’s turn, and Metro remembers them.</source>
        <translation>These choices apply on this person’s turn, and Metro remembers them.</translation>
    </message>
    <message>
        <source>A head start counts from the first move. A usual final score is about %1 points.</source>
        <translation>A head start counts from the first move. A usual final score is about %1 points.</translation>
    </message>
    <message>
        <source>Metro can suggest head starts after your first game together.</source>
        <translation>Metro can suggest head starts after your first game together.</translation>
    </message>
    <message numerus="yes">
        <source>The suggestion rests on your last %n game(s) together.</source>
        <translation>
            <numerusform>The suggestion rests on %n earlier game together.</numerusform>
            <numerusform>The suggestion rests on your last %n games together.</numerusform>
        </translation>
    </message>
    <message>
        <source>The suggestion rests on these players’ ratings: %1.</source>
        <translation>The suggestion rests on these players’ ratings: %1.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>No head start</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Choices for %1</translation>
    </message>
    <message>
        <source>Pick a portrait for %1</source>
        <translation>Pick a portrait for %1</translation>
    </message>
    <message>
        <source>Head start:</source>
        <translation>Head start:</translation>
    </message>
    <message>
        <source>Head start for %1</source>
        <translation>Head start for %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggest</translation>
    </message>
    <message>
        <source>More head start</source>
        <translation>More head start</translation>
    </message>
    <message>
        <source>Less head start</source>
        <translation>Less head start</translation>
    </message>
</context>
<context>
    <name>metro::SequelPage</name>
    <message>
        <source>Instead: %1</source>
        <translation>Instead: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Played: %1</translation>
    </message>
    <message>
        <source>One way that it could go on, with imagined tiles.</source>
        <translation>One way that it could go on, with imagined tiles.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Back to the review</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Previous move</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Next move</translation>
    </message>
    <message>
        <source>Chance of winning for %1 here: %2.</source>
        <translation>Chance of winning for %1 here: %2.</translation>
    </message>
    <message>
        <source>Over many such games, %1 gains about %2 with this move.</source>
        <translation>Over many such games, %1 gains about %2 with this move.</translation>
    </message>
</context>
<context>
    <name>metro::SeriesPage</name>
    <message>
        <source>End this series? No game of it is finished.</source>
        <translation>End this series? No game of it is finished.</translation>
    </message>
    <message>
        <source>End this series? The present standings will be final.</source>
        <translation>End this series? The present standings will be final.</translation>
    </message>
    <message>
        <source>&amp;End the series</source>
        <translation>&amp;End the series</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>New game…</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Play game %1</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>End the series…</source>
        <translation>End the series…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>%1 starts the next game</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Change who plays…</source>
        <translation>Change who plays…</translation>
    </message>
    <message>
        <source>Continue game %1</source>
        <translation>Continue game %1</translation>
    </message>
</context>
<context>
    <name>metro::SettingsPage</name>
    <message>
        <source>For everybody</source>
        <translation>For everybody</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Full screen</translation>
    </message>
    <message>
        <source>For one person</source>
        <translation>For one person</translation>
    </message>
    <message>
        <source>These apply when it is this person’s turn.</source>
        <translation>These apply when it is this person’s turn.</translation>
    </message>
    <message>
        <source>Whose settings</source>
        <translation>Whose settings</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>Click a square to try the animation and the sound.</source>
        <translation>Click a square to try the animation and the sound.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Guests and new people</source>
        <translation>Guests and new people</translation>
    </message>
</context>
<context>
    <name>metro::SummaryCard</name>
    <message>
        <source>No mistake here was plain to see.</source>
        <translation>No mistake here was plain to see.</translation>
    </message>
    <message>
        <source>Move %1: %2 – Well found! Most players of this strength miss it</source>
        <translation>Move %1: %2 – Well found! Most players of this strength miss it</translation>
    </message>
    <message>
        <source>For next time. %1</source>
        <translation>For next time. %1</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Take the lesson</translation>
    </message>
    <message>
        <source>Of the mistakes that you could have seen, these cost most:</source>
        <translation>Of the mistakes that you could have seen, these cost most:</translation>
    </message>
</context>
<context>
    <name>metro::TableChoices</name>
    <message>
        <source>In a series the scores add up, and the seats move on after each game. You can quit, and go on another day.</source>
        <translation>In a series the scores add up, and the seats move on after each game. You can quit, and go on another day.</translation>
    </message>
    <message>
        <source>Everybody’s tiles lie face up.</source>
        <translation>Everybody’s tiles lie face up.</translation>
    </message>
    <message>
        <source>Your tile stays face down until you show it.</source>
        <translation>Your tile stays face down until you show it.</translation>
    </message>
    <message>
        <source>The same number always gives the same tiles.</source>
        <translation>The same number always gives the same tiles.</translation>
    </message>
    <message>
        <source>The lot falls on %1.</source>
        <translation>The lot falls on %1.</translation>
    </message>
    <message>
        <source>The rules let the youngest start.</source>
        <translation>The rules let the youngest start.</translation>
    </message>
    <message>
        <source>Partners add their scores (a house rule): %1. Move with the arrows for another partner.</source>
        <translation>Partners add their scores (a house rule): %1. Move with the arrows for another partner.</translation>
    </message>
    <message>
        <source>&amp;Play:</source>
        <translation>&amp;Play:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Rules:</translation>
    </message>
    <message>
        <source>&amp;Who starts:</source>
        <translation>&amp;Who starts:</translation>
    </message>
    <message>
        <source>T&amp;iles:</source>
        <translation>T&amp;iles:</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>&amp;Teams:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Deal number:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>One game</translation>
    </message>
    <message>
        <source>A series until we stop</source>
        <translation>A series until we stop</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>A series of %n game</numerusform>
            <numerusform>A series of %n games</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Draw lots</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Open for all to see</source>
        <translation>Open for all to see</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>No teams</translation>
    </message>
    <message>
        <source>Only with four or six players</source>
        <translation>Only with four or six players</translation>
    </message>
    <message>
        <source>Two teams of three</source>
        <translation>Two teams of three</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Two pairs</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Three pairs</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Random</translation>
    </message>
    <message>
        <source>The game starts on a board that is already begun, and fair to all. That is a house rule.</source>
        <translation>The game starts on a board that is already begun, and fair to all. That is a house rule.</translation>
    </message>
    <message>
        <source>S&amp;hort game</source>
        <translation>S&amp;hort game</translation>
    </message>
</context>
<context>
    <name>metro::TryPage</name>
    <message>
        <source>Try a move</source>
        <translation>Try a move</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>In the game: %1</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Back to the review</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Your try: %1</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Try another</translation>
    </message>
</context>
<context>
    <name>metro::TurnClock</name>
    <message>
        <source>Turn timer</source>
        <translation>Turn timer</translation>
    </message>
</context>
<context>
    <name>metro::TurnHeading</name>
    <message>
        <source>No rush, %1, but it is time to choose.</source>
        <translation>No rush, %1, but it is time to choose.</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Hold to look</translation>
    </message>
    <message>
        <source>Hide again</source>
        <translation>Hide again</translation>
    </message>
</context>
<context>
    <name>metro::TurnPanel</name>
    <message>
        <source>Paused. If you continue, the later moves are replaced.</source>
        <translation>Paused. If you continue, the later moves are replaced.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Paused.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>The computer is thinking…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>This tile fits nowhere else, so as a last resort it may make a short line.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Lay your tile on the board.</translation>
    </message>
    <message numerus="yes">
        <source>Show my tile(s)</source>
        <translation>
            <numerusform>Show my tile</numerusform>
            <numerusform>Show my tiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The pile is empty</source>
        <translation>The pile is empty</translation>
    </message>
    <message>
        <source>The hint is to draw a tile.</source>
        <translation>The hint is to draw a tile.</translation>
    </message>
    <message>
        <source>You have gone back. A new move replaces the later ones.</source>
        <translation>You have gone back. A new move replaces the later ones.</translation>
    </message>
    <message>
        <source>No peeking, everybody else!</source>
        <translation>No peeking, everybody else!</translation>
    </message>
    <message>
        <source>This way round, the tile fits nowhere. Turn it.</source>
        <translation>This way round, the tile fits nowhere. Turn it.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn. You keep your own for later.</source>
        <translation>Lay the tile that you have drawn. You keep your own for later.</translation>
    </message>
    <message>
        <source>Pick one of your tiles, and lay it on the board.</source>
        <translation>Pick one of your tiles, and lay it on the board.</translation>
    </message>
    <message>
        <source>Lay your tile on a dotted square.</source>
        <translation>Lay your tile on a dotted square.</translation>
    </message>
    <message>
        <source>Back to the latest move</source>
        <translation>Back to the latest move</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Draw instead</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Turn the tile</translation>
    </message>
    <message>
        <source>You have gone back. The result stands, and another move starts a free copy.</source>
        <translation>You have gone back. The result stands, and another move starts a free copy.</translation>
    </message>
    <message>
        <source>Lay your tile, or draw another and lay that.</source>
        <translation>Lay your tile, or draw another and lay that.</translation>
    </message>
    <message>
        <source>Your tile cannot go there.</source>
        <translation>Your tile cannot go there.</translation>
    </message>
    <message>
        <source>Click it again to lay your tile.</source>
        <translation>Click it again to lay your tile.</translation>
    </message>
    <message>
        <source>Try drawing a new tile.</source>
        <translation>Try drawing a new tile.</translation>
    </message>
    <message>
        <source>Try the gold square.</source>
        <translation>Try the gold square.</translation>
    </message>
    <message>
        <source>Turn your tile.</source>
        <translation>Turn your tile.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Click a square.</translation>
    </message>
    <message>
        <source>Click a dot.</source>
        <translation>Click a dot.</translation>
    </message>
    <message>
        <source>My lines</source>
        <translation>My lines</translation>
    </message>
</context>
<context>
    <name>metro::TutorialPage</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lesson %1 of %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Next lesson</translation>
    </message>
    <message>
        <source>There is no need to draw here: your own tile will do.</source>
        <translation>There is no need to draw here: your own tile will do.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Show the answer</translation>
    </message>
    <message>
        <source>Leave the lessons</source>
        <translation>Leave the lessons</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Play a game</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Position %1 of %2</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Next position</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>It is right not to draw, but there is a better square.</source>
        <translation>It is right not to draw, but there is a better square.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>It was right to draw. %1 Now lay the new tile.</source>
        <translation>It was right to draw. %1 Now lay the new tile.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictKey</name>
    <message>
        <source>The points missed compare a move with the best one, over all lines.</source>
        <translation>The points missed compare a move with the best one, over all lines.</translation>
    </message>
    <message>
        <source>This was the tile in hand. The unseen tiles with a tick would have done better.</source>
        <translation>This was the tile in hand. The unseen tiles with a tick would have done better.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictView</name>
    <message>
        <source>Tile %1 on %2</source>
        <translation>Tile %1 on %2</translation>
    </message>
</context>
<context>
    <name>metro::WorksPage</name>
    <message>
        <source>The Works, 1898 to 1900</source>
        <translation>The Works, 1898 to 1900</translation>
    </message>
    <message>
        <source>Sixteen jobs of about ten minutes. Everybody plays on the same side, which is a house rule.</source>
        <translation>Sixteen jobs of about ten minutes. Everybody plays on the same side, which is a house rule.</translation>
    </message>
    <message>
        <source>Stars for %1: %2 of %3.</source>
        <translation>Stars for %1: %2 of %3.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Goal</translation>
    </message>
    <message>
        <source>Board:</source>
        <translation>Board:</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Continue the job</translation>
    </message>
    <message>
        <source>Start the job</source>
        <translation>Start the job</translation>
    </message>
    <message>
        <source>Working out the stars…</source>
        <translation>Working out the stars…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>There is %n tile to lay.</numerusform>
            <numerusform>There are %n tiles to lay.</numerusform>
        </translation>
    </message>
</context>
</TS>
