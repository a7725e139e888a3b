<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>C&amp;onseil</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Joueurs…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About Metro</source>
        <translation>À &amp;propos de Metro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Parties &amp;récentes</translation>
    </message>
    <message>
        <source>About Metro</source>
        <translation>À propos de Metro</translation>
    </message>
    <message>
        <source>An unofficial edition of Dirk Henn’s board game, with its own artwork.</source>
        <translation>Une édition non officielle du jeu de plateau de Dirk Henn, avec ses propres illustrations.</translation>
    </message>
    <message>
        <source>The program is free software under the MIT licence.</source>
        <translation>Ce programme est un logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Acc&amp;ueil</translation>
    </message>
    <message>
        <source>&amp;Small Hint</source>
        <translation>Petit &amp;conseil</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Make a Backup</source>
        <translation>Créer une copie de secours</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une copie de secours</translation>
    </message>
    <message>
        <source>Resi&amp;gn the Duel…</source>
        <translation>A&amp;bandonner le duel…</translation>
    </message>
    <message>
        <source>S&amp;tandings of the Series</source>
        <translation>&amp;Classement du match</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>Ré&amp;glages</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Apprendre à jouer</translation>
    </message>
    <message>
        <source>L&amp;egend</source>
        <translation>&amp;Légende</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Rejouer le même tirage</translation>
    </message>
    <message>
        <source>No series is under way. You can begin one under Game → New Game.</source>
        <translation>Aucun match n’est en cours. Vous pouvez en commencer un dans Partie → Nouvelle partie.</translation>
    </message>
    <message>
        <source>Al&amp;bum</source>
        <translation>Al&amp;bum</translation>
    </message>
    <message>
        <source>Next duel</source>
        <translation>Duel suivant</translation>
    </message>
    <message>
        <source>This game has begun. People can come and go when it is over.</source>
        <translation>Cette manche a commencé. Vous pourrez changer de joueurs quand elle sera finie.</translation>
    </message>
    <message>
        <source>The next game is open in another window.</source>
        <translation>La manche suivante est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>Le Chantier</translation>
    </message>
</context>
<context>
    <name>AdviceText</name>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Lay the tile on %1.</source>
        <translation>Posez la tuile en %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Draw a tile, and keep yours for later.</source>
        <translation>Piochez une tuile et gardez la vôtre pour plus tard.</translation>
    </message>
    <message>
        <source>Is your tile of much use right now?</source>
        <translation>Votre tuile est-elle bien utile maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Look for the square where your tile does least harm.</source>
        <translation>Cherchez la case où votre tuile fait le moins de mal.</translation>
    </message>
    <message>
        <source>Can you help the %1 line (%2)?</source>
        <translation>Pouvez-vous aider la ligne %1 (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>Can you spoil the %1 line (%2)?</source>
        <translation>Pouvez-vous gêner la ligne %1 (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>That move costs about %1.</source>
        <translation>Ce coup coûte environ %1.</translation>
    </message>
    <message>
        <source>There was something much better to do.</source>
        <translation>Il y avait bien mieux à faire.</translation>
    </message>
    <message>
        <source>Small slip</source>
        <translation>Petite erreur</translation>
    </message>
    <message>
        <source>Big mistake</source>
        <translation>Grosse erreur</translation>
    </message>
    <message>
        <source>A drawn tile may do more than the one in hand.</source>
        <translation>Une tuile piochée peut faire mieux que celle en main.</translation>
    </message>
    <message>
        <source>%1 (missed: %2)</source>
        <translation>%1 (manqué&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1, your team</source>
        <translation>%1, votre équipe</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Ce coup %1.</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station for %3</source>
        <translation>mène la ligne %1 (%2) à la ville centrale, pour %3</translation>
    </message>
    <message>
        <source>ends the %1 line (%2) with %3</source>
        <translation>termine la ligne %1 (%2) avec %3</translation>
    </message>
    <message>
        <source>cuts the %1 line (%2) short, with %3 instead of about %4</source>
        <translation>écourte la ligne %1 (%2), avec %3 au lieu d’environ %4</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>%1 (turned %2°)</source>
        <translation>%1 (tournée de %2°)</translation>
    </message>
    <message>
        <source>No move gains much here, and this one gives little away.</source>
        <translation>Aucun coup ne rapporte beaucoup ici, et celui-ci cède peu.</translation>
    </message>
    <message>
        <source>The point is to save the tile in hand, which is worth more later than now.</source>
        <translation>Le but est de garder la tuile en main, qui vaudra plus tard davantage que maintenant.</translation>
    </message>
    <message>
        <source>yours</source>
        <extracomment>Whose a line is, as in &quot;the Pigalle line (yours)&quot;.</extracomment>
        <translation>la vôtre</translation>
    </message>
    <message>
        <source>takes the %1 line (%2) to the central station too soon, with %3 instead of about %4</source>
        <translation>mène trop tôt la ligne %1 (%2) à la ville centrale, avec %3 au lieu d’environ %4</translation>
    </message>
    <message>
        <source>%1 may answer with a tile on %2 that %3.</source>
        <translation>%1 peut répondre en %2 par un coup qui %3.</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>Il n’y avait pas d’autre coup.</translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation>Il valait mieux jouer en %1.</translation>
    </message>
    <message>
        <source>The tile on %1 %2.</source>
        <translation>La tuile en %1 %2.</translation>
    </message>
    <message>
        <source>No one line shows why: the gain comes in later turns.</source>
        <translation>Aucune ligne ne l’explique à elle seule&#xa0;: le gain vient aux tours suivants.</translation>
    </message>
    <message>
        <source>lengthens the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>allonge la ligne %1 (%2), qui devrait finir à environ %3 au lieu de %4</translation>
    </message>
    <message>
        <source>sends the %1 line (%2) a poor way, so that it should end with about %3 instead of %4</source>
        <translation>détourne la ligne %1 (%2), qui devrait finir à environ %3 au lieu de %4</translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would do better now.</source>
        <translation>
            <numerusform>Parmi les %1 tuiles pas encore vues, %n ferait mieux ici.</numerusform>
            <numerusform>Parmi les %1 tuiles pas encore vues, %n feraient mieux ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the %1 unseen tiles would gain more than the others would lose.</source>
        <translation>
            <numerusform>%n des %1 tuiles pas encore vues rapporterait plus que les autres ne coûteraient.</numerusform>
            <numerusform>%n des %1 tuiles pas encore vues rapporteraient plus que les autres ne coûteraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>opens a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>prépare la voie plus loin pour la ligne %1 (%2), qui devrait finir à environ %3 au lieu de %4</translation>
    </message>
    <message>
        <source>spoils a way ahead of the %1 line (%2), which should now end with about %3 instead of %4</source>
        <translation>gêne plus loin la ligne %1 (%2), qui devrait finir à environ %3 au lieu de %4</translation>
    </message>
    <message>
        <source>Drawing a tile was better.</source>
        <translation>Il valait mieux piocher.</translation>
    </message>
    <message>
        <source>%1 was better, and drawing a tile better still.</source>
        <translation>Il valait mieux jouer en %1, et mieux encore piocher.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>That file is not a backup, so it is left as it is.</source>
        <translation>Ce fichier n’est pas une copie de secours, il reste donc tel quel.</translation>
    </message>
    <message>
        <source>It is not a backup of Metro.</source>
        <translation>Ce fichier n’est pas une copie de secours de Metro.</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>--output FILE</source>
        <translation>--output FICHIER</translation>
    </message>
    <message>
        <source>Write all that Metro remembers to one file.</source>
        <translation>Écrire dans un seul fichier tout ce que Metro garde en mémoire.</translation>
    </message>
    <message>
        <source>The file to write. Only an earlier backup is replaced.</source>
        <translation>Le fichier à écrire. Seule une copie de secours précédente est remplacée.</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Indiquez le fichier à écrire avec --output.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Making the backup…</source>
        <translation>Création de la copie de secours…</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Restauration de la copie de secours…</translation>
    </message>
    <message>
        <source>Metro backups (*.metrobackup)</source>
        <translation>Copies de secours de Metro (*.metrobackup)</translation>
    </message>
</context>
<context>
    <name>BackupText</name>
    <message>
        <source>All the people and games in this backup were here already.</source>
        <translation>Toutes les personnes et les parties de cette copie étaient déjà là.</translation>
    </message>
    <message>
        <source>The backup is restored. People added: %L1. Games added: %L2.</source>
        <translation>La copie de secours est restaurée. Personnes ajoutées&#xa0;: %L1. Parties ajoutées&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>%1 had been erased, and is back.</source>
        <translation>Cette personne avait été effacée et revient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot restore “%1”. %2 Nothing has been changed.</source>
        <translation>Impossible de restaurer «&#xa0;%1&#xa0;». %2 Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>%1, the paper boy</source>
        <translation>%1, le crieur de journaux</translation>
    </message>
    <message>
        <source>%1, the schoolgirl</source>
        <translation>%1, l’écolière</translation>
    </message>
    <message>
        <source>%1, the baker</source>
        <translation>%1, le boulanger</translation>
    </message>
    <message>
        <source>%1, the flower seller</source>
        <translation>%1, la bouquetière</translation>
    </message>
    <message>
        <source>%1, the cyclist</source>
        <translation>%1, le cycliste</translation>
    </message>
    <message>
        <source>%1, the laundress</source>
        <translation>%1, la blanchisseuse</translation>
    </message>
    <message>
        <source>%1, the milliner</source>
        <translation>%1, la modiste</translation>
    </message>
    <message>
        <source>%1, the ticket puncher</source>
        <translation>%1, le poinçonneur</translation>
    </message>
    <message>
        <source>%1, the café owner</source>
        <translation>%1, la patronne du café</translation>
    </message>
    <message>
        <source>%1, the painter</source>
        <translation>%1, le peintre</translation>
    </message>
    <message>
        <source>%1, the motorist</source>
        <translation>%1, l’automobiliste</translation>
    </message>
    <message>
        <source>%1, the stationmaster</source>
        <translation>%1, le chef de station</translation>
    </message>
    <message>
        <source>%1, the card reader</source>
        <translation>%1, la cartomancienne</translation>
    </message>
    <message>
        <source>%1, the professor</source>
        <translation>%1, le professeur</translation>
    </message>
    <message>
        <source>%1, the countess</source>
        <translation>%1, la comtesse</translation>
    </message>
    <message>
        <source>%1, the chief engineer</source>
        <translation>%1, l’ingénieur en chef</translation>
    </message>
    <message>
        <source>Brings trains home early, for a few quick points.</source>
        <translation>Termine vite ses lignes, pour quelques points faciles.</translation>
    </message>
    <message>
        <source>Builds at home, and mostly leaves your lines alone.</source>
        <translation>S’occupe de ses lignes et touche peu aux vôtres.</translation>
    </message>
    <message>
        <source>Gambles on the pile nearly every turn.</source>
        <translation>Tente la pioche presque à chaque tour.</translation>
    </message>
    <message>
        <source>Races for the central station.</source>
        <translation>Fonce vers la ville centrale.</translation>
    </message>
    <message>
        <source>Never draws: a tile in the hand is worth two in the pile.</source>
        <translation>Ne pioche jamais&#xa0;: un tiens vaut mieux que deux tu l’auras.</translation>
    </message>
    <message>
        <source>Loves one long, winding line.</source>
        <translation>Rêve d’une seule ligne, longue et sinueuse.</translation>
    </message>
    <message>
        <source>Cuts your lines short at every chance.</source>
        <translation>Écourte vos lignes à la moindre occasion.</translation>
    </message>
    <message>
        <source>Looks far ahead, and gives up points now for more later.</source>
        <translation>Voit loin, et sacrifie des points pour en gagner plus ensuite.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The answer could not be written to standard output.</source>
        <translation>La réponse n’a pas pu être écrite sur la sortie standard.</translation>
    </message>
    <message>
        <source>Answer in one line of JSON.</source>
        <translation>Répondre par une ligne de JSON.</translation>
    </message>
    <message>
        <source>The same number gives the same result (default: 0).</source>
        <translation>Le même nombre donne le même résultat (par défaut&#xa0;: 0).</translation>
    </message>
    <message>
        <source>The number of threads (default: one for each core).</source>
        <translation>Le nombre de fils d’exécution (par défaut&#xa0;: un par cœur).</translation>
    </message>
    <message>
        <source>--seed takes a whole number that is not negative.</source>
        <translation>--seed attend un nombre entier positif ou nul.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 attend un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not a level. The levels are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un niveau. Les niveaux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>Indiquez un fichier, et un seul.</translation>
    </message>
    <message>
        <source>Reading saves from standard input needs --json.</source>
        <translation>Pour lire des parties sur l’entrée standard, ajoutez --json.</translation>
    </message>
    <message>
        <source>A line of standard input does not end.</source>
        <translation>Une ligne de l’entrée standard ne se termine pas.</translation>
    </message>
    <message>
        <source>This command takes no file.</source>
        <translation>Cette commande ne prend pas de fichier.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON.</source>
        <translation>Donner une ligne de JSON par élément.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The language of all text: %1.</source>
        <translation>La langue de tous les textes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Usage: metro %1 [options]</source>
        <translation>Utilisation&#xa0;: metro %1 [options]</translation>
    </message>
    <message>
        <source>Usage: metro [FILE] [options]</source>
        <translation>Utilisation&#xa0;: metro [FICHIER] [options]</translation>
    </message>
    <message>
        <source>Play Metro, the tile-laying game, in a window.</source>
        <translation>Jouer à Metro, le jeu de pose de tuiles, dans une fenêtre.</translation>
    </message>
    <message>
        <source>Commands, which need no display (metro COMMAND --help says more):</source>
        <translation>Commandes, utilisables sans écran (metro COMMANDE --help en dit plus)&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>An option lacks its value, or has one that it does not take.</source>
        <translation>Une option n’a pas sa valeur, ou en reçoit une qu’elle n’accepte pas.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>L’option «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>--language takes one of these: %1.</source>
        <translation>--language attend l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “metro --help” lists what works without one.</source>
        <translation>Il n’y a pas d’écran où ouvrir la fenêtre. «&#xa0;metro --help&#xa0;» indique ce qui fonctionne sans écran.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>Essayez «&#xa0;%1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>Qt could not load the plugin that opens windows. Install it (on Debian: qt6-qpa-plugins), or check QT_QPA_PLATFORM.</source>
        <translation>Qt n’a pas pu charger le module qui ouvre les fenêtres. Installez-le (sous Debian&#xa0;: qt6-qpa-plugins) ou vérifiez QT_QPA_PLATFORM.</translation>
    </message>
</context>
<context>
    <name>DailyCommand</name>
    <message>
        <source>[--date YYYY-MM-DD]</source>
        <translation>[--date AAAA-MM-JJ]</translation>
    </message>
    <message>
        <source>Print a day’s deal as a save with no moves.</source>
        <translation>Afficher la partie d’un jour, au format d’une partie enregistrée sans coups.</translation>
    </message>
    <message>
        <source>The day (default: today).</source>
        <translation>Le jour (par défaut&#xa0;: aujourd’hui).</translation>
    </message>
    <message>
        <source>--date takes a day of the calendar, such as 2027-01-31.</source>
        <translation>--date attend un jour du calendrier, comme 2027-01-31.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Today’s deal</source>
        <translation>Partie du jour</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour d’affilée</numerusform>
            <numerusform>%n jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Pas terminée</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Égalité</translation>
    </message>
    <message numerus="yes">
        <source>Won by %n point(s)</source>
        <translation>
            <numerusform>Victoire avec %n point d’écart</numerusform>
            <numerusform>Victoire avec %n points d’écart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost by %n point(s)</source>
        <translation>
            <numerusform>Défaite avec %n point d’écart</numerusform>
            <numerusform>Défaite avec %n points d’écart</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, avec aide</translation>
    </message>
    <message>
        <source>Finished on a later try</source>
        <translation>Terminée lors d’un autre essai</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>It is damaged.</source>
        <translation>Ce fichier est endommagé.</translation>
    </message>
    <message>
        <source>Qt’s driver for SQLite is missing (on Debian: libqt6sql6-sqlite).</source>
        <translation>Le pilote SQLite de Qt est absent (sous Debian&#xa0;: libqt6sql6-sqlite).</translation>
    </message>
    <message>
        <source>Another window is using it.</source>
        <translation>Une autre fenêtre utilise ce fichier.</translation>
    </message>
    <message>
        <source>Metro may not read or write it, or its folder.</source>
        <translation>Metro n’a pas le droit de lire ou d’écrire ce fichier ou son dossier.</translation>
    </message>
</context>
<context>
    <name>DuelQuestions</name>
    <message>
        <source>Resign this duel against %1?</source>
        <translation>Abandonner ce duel contre %1&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Your duel against %1 is not finished. To start another, you must resign it first.</source>
        <translation>Votre duel contre %1 n’est pas terminé. Pour en commencer un autre, vous devez d’abord l’abandonner.</translation>
    </message>
    <message>
        <source>&amp;Continue It</source>
        <translation>Le &amp;reprendre</translation>
    </message>
    <message>
        <source>&amp;Resign It</source>
        <translation>L’a&amp;bandonner</translation>
    </message>
    <message>
        <source>That duel is open in another window. Finish or resign it there.</source>
        <translation>Ce duel est ouvert dans une autre fenêtre. Terminez-le ou abandonnez-le là-bas.</translation>
    </message>
</context>
<context>
    <name>EndingText</name>
    <message>
        <source>You have resigned</source>
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Avant votre cinquième tuile, abandonner ne coûte rien.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss.</source>
        <translation>Abandonner compte comme une défaite.</translation>
    </message>
    <message>
        <source>No stars, because the players were changed.</source>
        <translation>Pas d’étoile, car les joueurs ont changé.</translation>
    </message>
    <message>
        <source>No stars, because you had played this deal before.</source>
        <translation>Pas d’étoile, car vous aviez déjà joué ce tirage.</translation>
    </message>
    <message>
        <source>No stars, because you had help.</source>
        <translation>Pas d’étoile, car vous avez eu de l’aide.</translation>
    </message>
    <message>
        <source>One star, for winning. Win by %1 for two.</source>
        <translation>Une étoile, pour la victoire. Il faut %1 points d’écart pour deux.</translation>
    </message>
    <message>
        <source>Two stars, for winning by %1 or more. Win by %2 for three.</source>
        <translation>Deux étoiles, pour au moins %1 points d’écart. Il en faut %2 pour trois.</translation>
    </message>
    <message>
        <source>Three stars, for winning by %1 or more.</source>
        <translation>Trois étoiles, pour une victoire avec au moins %1 points d’écart.</translation>
    </message>
    <message>
        <source>No medal, because only the first attempt counts.</source>
        <translation>Pas de médaille, car seul le premier essai compte.</translation>
    </message>
    <message>
        <source>No medal, because you had help.</source>
        <translation>Pas de médaille, car vous avez eu de l’aide.</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n point(s)!</source>
        <translation>
            <numerusform>%1, avec %n point&#xa0;!</numerusform>
            <numerusform>%1, avec %n points&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your medal is being worked out.</source>
        <translation>Votre médaille est en cours de calcul.</translation>
    </message>
    <message numerus="yes">
        <source>No medal this time. Bronze was %n point(s) away.</source>
        <translation>
            <numerusform>Pas de médaille cette fois. Il manquait %n point pour le bronze.</numerusform>
            <numerusform>Pas de médaille cette fois. Il manquait %n points pour le bronze.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game like this is for fun. Stars and a rating come from “Play alone”.</source>
        <translation>Cette partie est pour le plaisir. Les étoiles et la cote se gagnent dans «&#xa0;Jouer en solo&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%1 has built the longest line of the house: %n passage(s).</source>
        <translation>
            <numerusform>%1 a construit la plus longue ligne de la maison&#xa0;: %n passage.</numerusform>
            <numerusform>%1 a construit la plus longue ligne de la maison&#xa0;: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has the best score of the house: %n point(s).</source>
        <translation>
            <numerusform>%1 a le meilleur score de la maison&#xa0;: %n point.</numerusform>
            <numerusform>%1 a le meilleur score de la maison&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest line yet: %n passage(s).</source>
        <translation>
            <numerusform>Votre plus longue ligne jusqu’ici&#xa0;: %n passage.</numerusform>
            <numerusform>Votre plus longue ligne jusqu’ici&#xa0;: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best score yet: %n point(s).</source>
        <translation>
            <numerusform>Votre meilleur score jusqu’ici&#xa0;: %n point.</numerusform>
            <numerusform>Votre meilleur score jusqu’ici&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest line yet for %1: %n passage(s).</source>
        <translation>
            <numerusform>Plus longue ligne jusqu’ici pour %1&#xa0;: %n passage.</numerusform>
            <numerusform>Plus longue ligne jusqu’ici pour %1&#xa0;: %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best score yet for %1: %n point(s).</source>
        <translation>
            <numerusform>Meilleur score jusqu’ici pour %1&#xa0;: %n point.</numerusform>
            <numerusform>Meilleur score jusqu’ici pour %1&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>On move %1 you ended a line that had far to go.</source>
        <translation>Au coup %1, vous avez terminé une ligne qui pouvait aller loin.</translation>
    </message>
    <message>
        <source>On move %1 your tile helped an opponent’s line.</source>
        <translation>Au coup %1, votre tuile a aidé une ligne adverse.</translation>
    </message>
    <message>
        <source>On move %1 you drew, though you held a good tile.</source>
        <translation>Au coup %1, vous avez pioché malgré une bonne tuile.</translation>
    </message>
    <message>
        <source>On move %1 it was better to draw a tile.</source>
        <translation>Au coup %1, il valait mieux piocher.</translation>
    </message>
    <message>
        <source>On move %1 you could have spoilt an opponent’s line.</source>
        <translation>Au coup %1, vous pouviez gâcher une ligne adverse.</translation>
    </message>
    <message>
        <source>On move %1 you missed a chance for your own line.</source>
        <translation>Au coup %1, vous avez manqué une occasion pour votre ligne.</translation>
    </message>
    <message>
        <source>On move %1 you sent a line of yours a poor way.</source>
        <translation>Au coup %1, vous avez mal orienté une de vos lignes.</translation>
    </message>
    <message>
        <source>No star this time. It takes more points than your opponent.</source>
        <translation>Pas d’étoile cette fois. Il faut plus de points que votre adversaire.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file does not exist.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Ce nom désigne un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Vous n’avez pas accès à ce fichier.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>Le système signale&#xa0;: %1</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Ce fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce nom ne désigne pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>You do not have permission to write in this folder.</source>
        <translation>Ce dossier ne vous est pas accessible en écriture.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Ce fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>It could not be written whole. The disk may be full.</source>
        <translation>Ce fichier n’a pas pu être enregistré en entier. Le disque est peut-être plein.</translation>
    </message>
    <message>
        <source>A saved game may be in this file, so it is left as it is.</source>
        <translation>Ce fichier contient peut-être une partie enregistrée&#xa0;: il n’a pas été modifié.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>≈%1 in the end · %2% to win</source>
        <translation>≈%1 à la fin · gagne à %2&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>It is likely to bring about %n point(s).</source>
        <translation>
            <numerusform>Elle devrait rapporter environ %n point.</numerusform>
            <numerusform>Elle devrait rapporter environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ on a sign is that line’s worth: the points that it is likely to bring. The forecast counts as help.</source>
        <translation>Sur un panneau, ≈ donne la valeur de la ligne&#xa0;: ce qu’elle devrait rapporter. Le pronostic compte comme une aide.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) under way</source>
        <translation>
            <numerusform>%n point en cours</numerusform>
            <numerusform>%n points en cours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>The deal of %1</source>
        <translation>Partie du %1</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Manche %1 d’un match</translation>
    </message>
    <message>
        <source>Game from a file</source>
        <translation>Partie ouverte depuis un fichier</translation>
    </message>
    <message>
        <source>Free game</source>
        <translation>Partie libre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Go back to an earlier move? That counts as help.</source>
        <translation>Revenir à un coup précédent&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Show the forecast in this game? That counts as help.</source>
        <translation>Afficher le pronostic dans cette partie&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Play this game with your coach? That counts as help.</source>
        <translation>Jouer cette partie avec votre coach&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Review the game before it is over? That counts as help.</source>
        <translation>Analyser la partie avant la fin&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Change who is playing? That counts as help.</source>
        <translation>Changer de joueurs&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>Take a hint? That counts as help.</source>
        <translation>Demander un conseil&#xa0;? Cela compte comme une aide.</translation>
    </message>
    <message>
        <source>With help, this deal earns no medal. It still counts for your streak.</source>
        <translation>Avec de l’aide, cette partie ne rapporte pas de médaille. Elle compte toujours pour votre série.</translation>
    </message>
    <message>
        <source>With help, a win earns no stars and does not raise your rating. A loss still counts.</source>
        <translation>Avec de l’aide, une victoire ne rapporte pas d’étoile et n’augmente pas votre cote. Une défaite compte toujours.</translation>
    </message>
    <message>
        <source>&amp;Show the Forecast</source>
        <translation>Afficher le &amp;pronostic</translation>
    </message>
    <message>
        <source>&amp;With the Coach</source>
        <translation>Avec le &amp;coach</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>&amp;Analyser la partie</translation>
    </message>
    <message>
        <source>Change the &amp;Players</source>
        <translation>Changer de &amp;joueurs</translation>
    </message>
    <message>
        <source>&amp;Take a Hint</source>
        <translation>Demander un &amp;conseil</translation>
    </message>
    <message>
        <source>Counts for your rating</source>
        <translation>Compte pour votre cote</translation>
    </message>
    <message>
        <source>With help: only a loss counts</source>
        <translation>Avec aide&#xa0;: seule une défaite compte</translation>
    </message>
    <message>
        <source>Counts as a loss</source>
        <translation>Compte comme une défaite</translation>
    </message>
    <message>
        <source>Counts for a medal</source>
        <translation>Médaille en jeu</translation>
    </message>
    <message>
        <source>Second try: no medal</source>
        <translation>Nouvel essai&#xa0;: pas de médaille</translation>
    </message>
    <message>
        <source>With help: no medal</source>
        <translation>Avec aide&#xa0;: pas de médaille</translation>
    </message>
    <message>
        <source>Counts for the series</source>
        <translation>Compte pour le match</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Pour le plaisir</translation>
    </message>
    <message>
        <source>Duel with %1</source>
        <translation>Duel contre %1</translation>
    </message>
    <message>
        <source>Rated duel</source>
        <translation>Duel classé</translation>
    </message>
    <message>
        <source>&amp;Take the Move Back</source>
        <translation>&amp;Annuler le coup</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>Match en %n manche</numerusform>
            <numerusform>Match en %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, tile %2</source>
        <translation>%1, tuile %2</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1 a abandonné</translation>
    </message>
    <message>
        <source>Won, %1 to %2</source>
        <translation>Victoire, %1 à %2</translation>
    </message>
    <message>
        <source>Lost, %1 to %2</source>
        <translation>Défaite, %1 à %2</translation>
    </message>
    <message>
        <source>%1 won with %2</source>
        <translation>%1 a gagné avec %2</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoire pour %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay</source>
        <translation>
            <numerusform>%n tuile à poser</numerusform>
            <numerusform>%n tuiles à poser</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other(s)</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesCommand</name>
    <message>
        <source>List the games that were played here, oldest first.</source>
        <translation>Lister les parties jouées ici, en commençant par la plus ancienne.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>abandonnée</translation>
    </message>
</context>
<context>
    <name>HabitText</name>
    <message>
        <source>You finish your lines too early</source>
        <translation>Vous terminez vos lignes trop tôt</translation>
    </message>
    <message>
        <source>Your tiles help the others</source>
        <translation>Vos tuiles aident les autres</translation>
    </message>
    <message>
        <source>You draw while you hold a good tile</source>
        <translation>Vous piochez alors que votre tuile est bonne</translation>
    </message>
    <message>
        <source>You draw too rarely</source>
        <translation>Vous ne piochez pas assez</translation>
    </message>
    <message>
        <source>You leave the others’ lines alone</source>
        <translation>Vous laissez filer les lignes adverses</translation>
    </message>
    <message>
        <source>You miss chances for your own lines</source>
        <translation>Vous manquez des occasions pour vos lignes</translation>
    </message>
    <message>
        <source>Let a line run while it has room. It can only get longer.</source>
        <translation>Laissez courir une ligne tant qu’elle a de la place. Elle ne peut que s’allonger.</translation>
    </message>
    <message>
        <source>Try your tile on every square before you draw.</source>
        <translation>Essayez votre tuile sur chaque case avant de piocher.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can end an opponent’s best line.</source>
        <translation>À chaque tour, regardez si votre tuile peut terminer la meilleure ligne adverse.</translation>
    </message>
    <message>
        <source>Each turn, look whether your tile can lead a line of yours onto long track or to the centre.</source>
        <translation>À chaque tour, regardez si votre tuile peut mener une de vos lignes vers une longue voie ou vers la ville centrale.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %n time(s), and cost you about %1 a game.</source>
        <translation>
            <numerusform>C’est arrivé %n fois, pour environ %1 par partie.</numerusform>
            <numerusform>C’est arrivé %n fois, pour environ %1 par partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>You send your lines a poor way</source>
        <translation>Vous orientez mal vos lignes</translation>
    </message>
    <message>
        <source>See where your lines would wait next, and give them room away from the edge.</source>
        <translation>Regardez où vos lignes attendraient ensuite, et laissez-leur de la place, loin du bord.</translation>
    </message>
    <message>
        <source>Draw when your tile does little on every square, and only then.</source>
        <translation>Piochez quand votre tuile ne sert guère sur aucune case, et seulement alors.</translation>
    </message>
    <message>
        <source>Before you lay a tile, check whether it lengthens an opponent’s line.</source>
        <translation>Avant de poser une tuile, vérifiez si elle allonge une ligne adverse.</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s).</source>
        <translation>
            <numerusform>Ligne la plus longue&#xa0;: %1 (%2), avec %n passage.</numerusform>
            <numerusform>Ligne la plus longue&#xa0;: %1 (%2), avec %n passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was %n point(s) behind after tile %2.</source>
        <translation>
            <numerusform>Après la tuile %2, le retard était de %n point pour %1.</numerusform>
            <numerusform>Après la tuile %2, le retard était de %n points pour %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scored %n point(s) with a single tile, on %2.</source>
        <translation>
            <numerusform>%1 a marqué %n point d’une seule tuile, en %2.</numerusform>
            <numerusform>%1 a marqué %n points d’une seule tuile, en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n line(s) reach the central station.</source>
        <translation>
            <numerusform>%n ligne a atteint la ville centrale pour %1.</numerusform>
            <numerusform>%n lignes ont atteint la ville centrale pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one point lay between the best.</source>
        <translation>Pas un point d’écart entre les premiers.</translation>
    </message>
    <message numerus="yes">
        <source>The game was won by %n point(s).</source>
        <translation>
            <numerusform>Victoire avec %n point d’écart.</numerusform>
            <numerusform>Victoire avec %n points d’écart.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintCommand</name>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Give the computer’s choice for the player to move.</source>
        <translation>Donner le choix de l’ordinateur pour le joueur dont c’est le tour.</translation>
    </message>
    <message>
        <source>One of: %1 (default: master).</source>
        <translation>Au choix&#xa0;: %1 (par défaut&#xa0;: master).</translation>
    </message>
    <message>
        <source>Tile %1, turned %2° clockwise.</source>
        <translation>Tuile %1, tournée de %2° dans le sens horaire.</translation>
    </message>
</context>
<context>
    <name>JobFormat</name>
    <message>
        <source>The keys in “%1” do not fit its kind.</source>
        <translation>Les clés du champ «&#xa0;%1&#xa0;» ne correspondent pas à son type.</translation>
    </message>
</context>
<context>
    <name>JobSheet</name>
    <message>
        <source>The job</source>
        <translation>La mission</translation>
    </message>
    <message>
        <source>The crew</source>
        <translation>L’équipe</translation>
    </message>
</context>
<context>
    <name>JobText</name>
    <message>
        <source>The paper round</source>
        <translation>Le crieur de journaux</translation>
    </message>
    <message>
        <source>I sell my papers on the train. The longer the ride, the more I sell!</source>
        <translation>Je vends mes journaux dans le métro. Plus le trajet est long, plus j’en vends&#xa0;!</translation>
    </message>
    <message>
        <source>The school outing</source>
        <translation>La sortie de classe</translation>
    </message>
    <message>
        <source>My class is going on an outing. Can our train pass all the flags?</source>
        <translation>Ma classe part en sortie. Notre rame peut-elle passer par tous les drapeaux&#xa0;?</translation>
    </message>
    <message>
        <source>Bread for all Paris</source>
        <translation>Du pain pour tout Paris</translation>
    </message>
    <message>
        <source>All roads to the fair</source>
        <translation>Tous à l’Exposition</translation>
    </message>
    <message>
        <source>Crowds are coming to the Exhibition. Bring them right to the Tower!</source>
        <translation>La foule arrive pour l’Exposition. Menez-la au pied de la Tour&#xa0;!</translation>
    </message>
    <message>
        <source>The great race</source>
        <translation>La grande course</translation>
    </message>
    <message>
        <source>I have bet that I can outlast any train. Build one line that will tire me out!</source>
        <translation>J’ai parié que je roulerais plus longtemps qu’une rame. Faites une ligne qui m’épuise&#xa0;!</translation>
    </message>
    <message>
        <source>Clean shirts</source>
        <translation>Le linge propre</translation>
    </message>
    <message>
        <source>Each basket has its own address. Mind you don’t mix them up!</source>
        <translation>Chaque panier a son adresse. N’allez pas les mélanger&#xa0;!</translation>
    </message>
    <message>
        <source>Hats across town</source>
        <translation>Des chapeaux pour toute la ville</translation>
    </message>
    <message>
        <source>My neighbours all have my hats. Send them to the other sides of town!</source>
        <translation>Mes voisines ont toutes mes chapeaux. Envoyez-en aux autres bouts de la ville&#xa0;!</translation>
    </message>
    <message>
        <source>Tickets, please</source>
        <translation>Vos billets, s’il vous plaît</translation>
    </message>
    <message>
        <source>On a short ride I have no time to punch the tickets. Leave no line short!</source>
        <translation>Sur un trajet court, je n’ai pas le temps de poinçonner. Pas de ligne courte&#xa0;!</translation>
    </message>
    <message>
        <source>The regulars</source>
        <translation>Les habitués</translation>
    </message>
    <message>
        <source>My regulars ride three lines. They pay double at my café under the Tower!</source>
        <translation>Mes habitués prennent trois lignes. Ils paient double dans mon café, sous la Tour&#xa0;!</translation>
    </message>
    <message>
        <source>Ten views of Paris</source>
        <translation>Dix vues de Paris</translation>
    </message>
    <message>
        <source>I shall paint from the carriage window. One ride must show me all my views.</source>
        <translation>Je peindrai par la fenêtre du wagon. Un seul trajet doit m’offrir toutes mes vues.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Aller et retour</translation>
    </message>
    <message>
        <source>I leave my motor car at the station. So bring me back to where I got on!</source>
        <translation>Je laisse mon automobile à la station. Ramenez-moi donc là où je suis montée&#xa0;!</translation>
    </message>
    <message>
        <source>No favourites</source>
        <translation>Pas de jaloux</translation>
    </message>
    <message>
        <source>The inspector looks only at the worst of my three lines. None may lag behind.</source>
        <translation>L’inspecteur ne regarde que la pire de mes trois lignes. Aucune ne doit traîner.</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <translation>Le sept porte-bonheur</translation>
    </message>
    <message>
        <source>The cards say seven. Six is too few, my dear, and eight is too many.</source>
        <translation>Les cartes disent sept. Six, c’est trop peu, et huit, c’est trop.</translation>
    </message>
    <message>
        <source>Time for a lecture</source>
        <translation>Le temps d’une conférence</translation>
    </message>
    <message>
        <source>My lecture needs a very long ride. Give up some lines, so that others have the track.</source>
        <translation>Ma conférence demande un très long trajet. Sacrifiez des lignes pour laisser la voie aux autres.</translation>
    </message>
    <message>
        <source>The opening ball</source>
        <translation>Le bal d’inauguration</translation>
    </message>
    <message>
        <source>Six guests, six houses, and not one of them will change trains. See to it.</source>
        <translation>Six invités, six hôtels, et aucun ne veut de correspondance. Veillez-y.</translation>
    </message>
    <message>
        <source>The nineteenth of July</source>
        <translation>Le dix-neuf juillet</translation>
    </message>
    <message>
        <source>Tomorrow we open, and over half the network is unbuilt. Make it our masterpiece.</source>
        <translation>Nous ouvrons demain, et plus de la moitié du réseau reste à faire. Faites-en notre chef-d’œuvre.</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>Le Chantier</translation>
    </message>
    <message>
        <source>The most points</source>
        <translation>Le plus de points</translation>
    </message>
    <message>
        <source>To the centre</source>
        <translation>Vers le centre</translation>
    </message>
    <message>
        <source>The longest line</source>
        <translation>La plus longue ligne</translation>
    </message>
    <message>
        <source>Favourite lines</source>
        <translation>Les lignes préférées</translation>
    </message>
    <message>
        <source>Past the flags</source>
        <translation>Par les drapeaux</translation>
    </message>
    <message>
        <source>From station to station</source>
        <translation>De station en station</translation>
    </message>
    <message>
        <source>Across town</source>
        <translation>À travers la ville</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>Pas de lignes courtes</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>Allers-retours</translation>
    </message>
    <message>
        <source>The weakest line</source>
        <translation>La ligne la plus faible</translation>
    </message>
    <message>
        <source>Just the right length</source>
        <translation>La bonne longueur</translation>
    </message>
    <message>
        <source>Fresh boards</source>
        <translation>Nouveaux chantiers</translation>
    </message>
    <message>
        <source>Paris is never finished. Choose a goal, and I shall find you a building site.</source>
        <translation>Paris n’est jamais fini. Choisissez un objectif, et je vous trouverai un chantier.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Not quite enough yet, but now you know the ground. Shall we try again?</source>
        <translation>Ce n’est pas encore assez, mais vous connaissez le terrain. On réessaie&#xa0;?</translation>
    </message>
    <message>
        <source>That will do nicely. Thank you!</source>
        <translation>Cela ira très bien. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Make all lines long. Each passage is a point, and the centre doubles them.</source>
        <translation>Allongez toutes les lignes. Chaque passage vaut un point, et le centre les double.</translation>
    </message>
    <message>
        <source>Lead lines into the central station.</source>
        <translation>Menez des lignes jusqu’à la ville centrale.</translation>
    </message>
    <message>
        <source>Make one line as long as you can. Any line will do.</source>
        <translation>Allongez une ligne le plus possible, celle que vous voulez.</translation>
    </message>
    <message numerus="yes">
        <source>Make the %1 line(s) long. Each passage is a point, and the centre doubles them.</source>
        <translation>
            <numerusform>Allongez la ligne %1. Chaque passage vaut un point, et le centre les double.</numerusform>
            <numerusform>Allongez les lignes %1. Chaque passage vaut un point, et le centre les double.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead the %1 line over the squares with a flag.</source>
        <translation>Faites passer la ligne %1 par les cases à drapeau.</translation>
    </message>
    <message>
        <source>End lines at a station on another side of the board than their own.</source>
        <translation>Terminez des lignes à une station d’un autre bord que celui de leur départ.</translation>
    </message>
    <message>
        <source>Give as many lines as you can at least %1.</source>
        <translation>Donnez au moins %1 au plus grand nombre de lignes.</translation>
    </message>
    <message>
        <source>Bring lines back to the station where they began.</source>
        <translation>Ramenez des lignes à leur station de départ.</translation>
    </message>
    <message>
        <source>Make the %1 lines long. Only the shortest of them counts.</source>
        <translation>Allongez les lignes %1. Seule la plus courte compte.</translation>
    </message>
    <message>
        <source>End lines after exactly %1.</source>
        <translation>Terminez des lignes après exactement %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s)</source>
        <translation>
            <numerusform>%n drapeau</numerusform>
            <numerusform>%n drapeaux</numerusform>
        </translation>
    </message>
    <message>
        <source>One star for %1, two for %2, and three for %3.</source>
        <translation>Une étoile pour %1, deux pour %2 et trois pour %3.</translation>
    </message>
    <message>
        <source>Result: %1, %2.</source>
        <translation>Résultat&#xa0;: %1, %2.</translation>
    </message>
    <message>
        <source>So far: %1. That is three stars!</source>
        <translation>Pour l’instant&#xa0;: %1. Cela fait trois étoiles&#xa0;!</translation>
    </message>
    <message>
        <source>So far: %1. The next star is at %2.</source>
        <translation>Pour l’instant&#xa0;: %1. La prochaine étoile est à %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 vers %2</translation>
    </message>
    <message>
        <source>Still running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>The longest</source>
        <translation>La plus longue</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>counts!</source>
        <translation>compte&#xa0;!</translation>
    </message>
    <message>
        <source>can no longer count</source>
        <translation>ne peut plus compter</translation>
    </message>
    <message>
        <source>ends after %1</source>
        <translation>se termine après %1</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>Cela fait %1.</translation>
    </message>
    <message>
        <source>A tile from the pile is likely to do more for the job.</source>
        <translation>Une tuile de la pioche sera sans doute plus utile à la mission.</translation>
    </message>
    <message>
        <source>That leaves the best chances for later.</source>
        <translation>Cela laisse les meilleures chances pour la suite.</translation>
    </message>
    <message>
        <source>%1, board %2</source>
        <translation>%1, plateau %2</translation>
    </message>
    <message>
        <source>So far: %1. The next star is out of reach.</source>
        <translation>Pour l’instant&#xa0;: %1. La prochaine étoile est hors de portée.</translation>
    </message>
    <message>
        <source>has %1, and does not count</source>
        <translation>mesure %1 et ne compte pas</translation>
    </message>
    <message>
        <source>Sold out! I had to shout myself hoarse.</source>
        <translation>Tout est vendu&#xa0;! J’en ai perdu la voix.</translation>
    </message>
    <message>
        <source>The whole class waved at the flags. Thank you!</source>
        <translation>Toute la classe a salué les drapeaux. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>All Paris has its bread, and still warm!</source>
        <translation>Tout Paris a son pain, et encore chaud&#xa0;!</translation>
    </message>
    <message>
        <source>What a crowd at the Tower! I have sold every bouquet.</source>
        <translation>Quelle foule à la Tour&#xa0;! J’ai vendu tous mes bouquets.</translation>
    </message>
    <message>
        <source>My legs have given up. The bet is yours!</source>
        <translation>Je n’ai plus de jambes. Le pari est pour vous&#xa0;!</translation>
    </message>
    <message>
        <source>Clean shirts at the right doors. Neat work!</source>
        <translation>Des chemises propres aux bonnes portes. Du beau travail&#xa0;!</translation>
    </message>
    <message>
        <source>My hats have been seen all over town!</source>
        <translation>On a vu mes chapeaux dans toute la ville&#xa0;!</translation>
    </message>
    <message>
        <source>Clip, clip! I had time for the tickets.</source>
        <translation>Clic, clac&#xa0;! J’ai eu le temps de poinçonner.</translation>
    </message>
    <message>
        <source>The terrace is full. Your chocolate is on the house.</source>
        <translation>La terrasse est pleine. Le chocolat est offert par la maison.</translation>
    </message>
    <message>
        <source>Such views! I have run out of blue.</source>
        <translation>Quelles vues&#xa0;! Je n’ai plus de bleu.</translation>
    </message>
    <message>
        <source>And there stands my motor car. Toot toot!</source>
        <translation>Et voilà mon automobile. Pouët, pouët&#xa0;!</translation>
    </message>
    <message>
        <source>The inspector found nothing to write down.</source>
        <translation>L’inspecteur n’a rien trouvé à noter.</translation>
    </message>
    <message>
        <source>Seven, and seven again. I knew that you would.</source>
        <translation>Sept, et encore sept. Je le savais.</translation>
    </message>
    <message>
        <source>I even had time for questions. Most elegant!</source>
        <translation>J’ai même eu le temps pour les questions. Très élégant&#xa0;!</translation>
    </message>
    <message>
        <source>My guests have arrived uncrumpled. You must come too.</source>
        <translation>Mes invités sont arrivés sans un pli. Venez donc aussi.</translation>
    </message>
    <message>
        <source>The metro is open, and Paris will never be the same.</source>
        <translation>Le métro est ouvert, et Paris ne sera plus jamais pareil.</translation>
    </message>
    <message>
        <source>After that, no star is within reach.</source>
        <translation>Après cela, plus aucune étoile n’est possible.</translation>
    </message>
    <message numerus="yes">
        <source>After that, you can earn only %n star(s).</source>
        <translation>
            <numerusform>Après cela, vous ne pourrez gagner que %n étoile.</numerusform>
            <numerusform>Après cela, vous ne pourrez gagner que %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three shops are waiting for my bread. Send a train to each!</source>
        <translation>Trois boutiques attendent mon pain. Envoyez une rame à chacune&#xa0;!</translation>
    </message>
    <message>
        <source>And you could do even better.</source>
        <translation>Et l’on peut faire encore mieux.</translation>
    </message>
    <message>
        <source>The lines that ended before the job bring %1.</source>
        <translation>Les lignes terminées avant la mission rapportent %1.</translation>
    </message>
    <message>
        <source>That ends your longest line.</source>
        <translation>Cela termine votre plus longue ligne.</translation>
    </message>
    <message>
        <source>A passage is one ride across a tile.</source>
        <translation>Un passage, c’est une traversée de tuile.</translation>
    </message>
    <message>
        <source>Lead each coloured line to the flag of its colour.</source>
        <translation>Menez chaque ligne colorée au drapeau de sa couleur.</translation>
    </message>
</context>
<context>
    <name>JobsCommand</name>
    <message>
        <source>List the jobs of the Works, one a line.</source>
        <translation>Lister les missions du Chantier, une par ligne.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its board and a solution.</source>
        <translation>Donner chacune sur une ligne de JSON, avec son plateau et une solution.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» est absent.</translation>
    </message>
    <message>
        <source>The field “%1” must be a JSON object.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être un objet JSON.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number from %2 to %3.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être du texte.</translation>
    </message>
    <message>
        <source>The field “%1” is longer than %2 characters.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» dépasse %2 caractères.</translation>
    </message>
    <message>
        <source>The field “%1” must be one of these: %2.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit avoir l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>The list “%1” must have %2 entries, but it has %3.</source>
        <translation>La liste «&#xa0;%1&#xa0;» n’a pas le bon nombre d’éléments&#xa0;: %3 au lieu de %2.</translation>
    </message>
    <message>
        <source>It has format version %1, and this Metro reads up to version %2. Please use a newer Metro.</source>
        <translation>Ce fichier vient d’une version plus récente de Metro (format %1, maximum %2). Mettez Metro à jour.</translation>
    </message>
    <message>
        <source>The field “%1” must be a date.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être une date.</translation>
    </message>
    <message>
        <source>The field “%1” is not a deal number.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» n’est pas un numéro de tirage.</translation>
    </message>
    <message>
        <source>The field “%1” is not a finished game.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» n’est pas une partie terminée.</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>It is empty.</source>
        <translation>Ce fichier est vide.</translation>
    </message>
    <message>
        <source>It is not a Metro file.</source>
        <translation>Ce fichier ne vient pas de Metro.</translation>
    </message>
    <message>
        <source>The data on line %1 is nested too deeply.</source>
        <translation>Les données de la ligne %1 sont trop profondément imbriquées.</translation>
    </message>
    <message>
        <source>It is cut off at line %1.</source>
        <translation>Ce fichier est tronqué à la ligne %1.</translation>
    </message>
    <message>
        <source>It is damaged: line %1 is not valid JSON.</source>
        <translation>Ce fichier est endommagé&#xa0;: la ligne %1 n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>The field “%1” appears a second time on line %2.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» apparaît une seconde fois à la ligne %2.</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Lay a tile</source>
        <translation>Poser une tuile</translation>
    </message>
    <message>
        <source>That tile would not touch a yellow line. Choose a square where a yellow train is waiting.</source>
        <translation>Cette tuile ne toucherait aucune ligne jaune. Choisissez une case où attend une locomotive jaune.</translation>
    </message>
    <message>
        <source>Finish a line</source>
        <translation>Terminer une ligne</translation>
    </message>
    <message>
        <source>A line scores when it reaches any station. Lead your longest yellow line back to the edge.</source>
        <translation>Une ligne rapporte des points quand elle atteint une station, n’importe laquelle. Ramenez votre plus longue ligne jaune vers le bord.</translation>
    </message>
    <message>
        <source>No yellow line would end there. Follow your longest line to its open end.</source>
        <translation>Aucune ligne jaune ne se terminerait là. Suivez votre plus longue ligne jusqu’à son extrémité.</translation>
    </message>
    <message>
        <source>Six tiles, six points: one each time that the train crosses a tile. Long lines win the game.</source>
        <translation>Six tuiles, six points&#xa0;: un par passage de la locomotive sur une tuile. Les longues lignes font gagner.</translation>
    </message>
    <message>
        <source>Cross a tile twice</source>
        <translation>Traverser deux fois</translation>
    </message>
    <message>
        <source>Every passage counts, even over the same tile. Find the square where a yellow line would cross your tile twice.</source>
        <translation>Chaque passage compte, même sur la même tuile. Trouvez la case où une ligne jaune traverserait deux fois votre tuile.</translation>
    </message>
    <message>
        <source>No yellow line would cross that tile twice. Point at the end of a line to see where it would go.</source>
        <translation>Aucune ligne jaune ne traverserait deux fois cette tuile. Pointez l’extrémité d’une ligne pour voir où elle irait.</translation>
    </message>
    <message>
        <source>One tile, two passages. Loops are how lines grow long.</source>
        <translation>Une tuile, deux passages. C’est par les boucles que les lignes s’allongent.</translation>
    </message>
    <message>
        <source>Reach the centre</source>
        <translation>Atteindre le centre</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double. Your longest line is about to be stopped at the edge: take it to the centre.</source>
        <translation>Une ligne qui finit à la ville centrale compte double. Votre plus longue ligne risque de s’arrêter au bord&#xa0;: menez-la au centre.</translation>
    </message>
    <message>
        <source>No yellow line would reach the centre. Follow your longest line to its open end.</source>
        <translation>Aucune ligne jaune n’atteindrait le centre. Suivez votre plus longue ligne jusqu’au bout.</translation>
    </message>
    <message>
        <source>Double points! But the line is over, so let a short or safe line grow first.</source>
        <translation>Points doublés&#xa0;! Mais la ligne est finie&#xa0;: laissez d’abord grandir une ligne courte ou à l’abri.</translation>
    </message>
    <message>
        <source>Cut a rival short</source>
        <translation>Écourter une ligne adverse</translation>
    </message>
    <message>
        <source>You may build on anybody’s line. Send a blue line to a station while it is still short.</source>
        <translation>Vous pouvez prolonger la ligne de n’importe qui. Menez une ligne bleue à une station avant que cette ligne ne s’allonge.</translation>
    </message>
    <message>
        <source>Every blue line would keep running. Look for one whose end is near the edge.</source>
        <translation>Toutes les lignes bleues continueraient. Cherchez-en une dont l’extrémité est proche du bord.</translation>
    </message>
    <message>
        <source>Blue gets a few points now, in place of many later, and that train is gone.</source>
        <translation>Les bleus ne marquent que quelques points et perdent cette locomotive&#xa0;: leur ligne aurait pu rapporter bien plus.</translation>
    </message>
    <message>
        <source>Gamble on a draw</source>
        <translation>Tenter la pioche</translation>
    </message>
    <message>
        <source>Your tile would end your long line at a plain station. Draw another: you keep yours, but must lay the new one.</source>
        <translation>Votre tuile arrêterait votre longue ligne dans une simple station. Piochez&#xa0;: vous gardez la vôtre, mais devez poser la nouvelle.</translation>
    </message>
    <message>
        <source>Draw when your tile does little for you. The new one can be worse, and you must lay it.</source>
        <translation>Piochez quand votre tuile vous sert peu. La nouvelle peut être pire, et il faudra la poser.</translation>
    </message>
    <message>
        <source>No short lines</source>
        <translation>Pas de lignes courtes</translation>
    </message>
    <message>
        <source>Some squares along the edge have no dot. Try to lay your tile on one of them.</source>
        <translation>Certaines cases du bord n’ont pas de pastille. Essayez d’y poser votre tuile.</translation>
    </message>
    <message>
        <source>That square is allowed. Try an empty square on the edge that has no dot.</source>
        <translation>Cette case est permise. Essayez une case vide du bord qui n’a pas de pastille.</translation>
    </message>
    <message>
        <source>Your own lines can wait. Find the blue line that your tile sends to a station.</source>
        <translation>Vos lignes peuvent attendre. Trouvez la ligne bleue que votre tuile mène à une station.</translation>
    </message>
    <message>
        <source>See what your tile does on each square. Is it better than an average tile? Lay it or draw.</source>
        <translation>Regardez ce que fait votre tuile sur chaque case. Vaut-elle mieux qu’une tuile moyenne&#xa0;? Posez-la ou piochez.</translation>
    </message>
    <message>
        <source>This tile does little anywhere. Most others would do more.</source>
        <translation>Cette tuile ne fait pas grand-chose, où qu’elle aille. La plupart des autres feraient mieux.</translation>
    </message>
    <message>
        <source>Whatever came, the odds were with you, and you still have your own tile. A computer that never draws wins only one game in three.</source>
        <translation>Quel que soit le tirage, les chances étaient pour vous, et vous gardez votre tuile. Un ordinateur qui ne pioche jamais ne gagne qu’une partie sur trois.</translation>
    </message>
    <message>
        <source>On one square, this tile makes a yellow line much longer. Don’t gamble that away.</source>
        <translation>Sur une des cases, cette tuile allonge beaucoup une ligne jaune. Ne laissez pas passer cette occasion.</translation>
    </message>
    <message>
        <source>A good tile is for now: its square may be gone next turn. A computer that always draws also wins only one game in three.</source>
        <translation>Une bonne tuile se pose tout de suite&#xa0;: sa case sera peut-être prise au prochain tour. Un ordinateur qui pioche toujours ne gagne, lui aussi, qu’une partie sur trois.</translation>
    </message>
    <message>
        <source>Only one tile is still hidden, so Blue holds it: it is shown below. Two squares are left. Which one can you leave to Blue?</source>
        <translation>Une seule tuile est encore cachée&#xa0;: ce sont donc les bleus qui l’ont, et elle est montrée ci-dessous. Il reste deux cases. Laquelle pouvez-vous leur laisser&#xa0;?</translation>
    </message>
    <message>
        <source>Your line is under way. A tile always goes along the edge or beside another tile. It cannot be turned: its red arrow points up.</source>
        <translation>Votre ligne est lancée. Une tuile se pose toujours le long du bord ou contre une autre. Elle ne se tourne pas&#xa0;: sa flèche rouge pointe vers le haut.</translation>
    </message>
    <message>
        <source>Keep that tile for later. Press “Draw instead” first.</source>
        <translation>Gardez cette tuile pour plus tard. Appuyez d’abord sur «&#xa0;Piocher plutôt&#xa0;».</translation>
    </message>
    <message>
        <source>Refused! A line across a single tile is allowed only when the tile fits nowhere else. The game ends when every line has ended, and the most points win. You are ready to play.</source>
        <translation>Refusé&#xa0;! Une ligne d’une seule tuile n’est permise que si la tuile ne va nulle part ailleurs. La partie s’achève quand toutes les lignes sont terminées, et le meilleur score gagne. À vous de jouer.</translation>
    </message>
    <message>
        <source>That line has room to grow. Halfway through a game, a line that waits on the edge gains under 3 more points, and one further in about 10.</source>
        <translation>Cette ligne a de la place pour grandir. À mi-partie, une ligne qui attend au bord gagne encore moins de 3 points, contre environ 10 à l’intérieur.</translation>
    </message>
    <message>
        <source>Finish a line, or wait?</source>
        <translation>Terminer une ligne, ou attendre&#xa0;?</translation>
    </message>
    <message>
        <source>Your tile could finish a yellow line. Is that the best that it can do?</source>
        <translation>Votre tuile pourrait terminer une ligne jaune. Est-ce son meilleur emploi&#xa0;?</translation>
    </message>
    <message>
        <source>See what that line would bring now, and how much room it has left.</source>
        <translation>Voyez ce que cette ligne rapporterait maintenant, et la place qui lui reste.</translation>
    </message>
    <message>
        <source>That line keeps its future. A computer that finishes a line whenever it can loses 99 games in 100.</source>
        <translation>Cette ligne garde son avenir. Un ordinateur qui termine une ligne dès qu’il le peut perd 99 parties sur 100.</translation>
    </message>
    <message>
        <source>Waiting is for lines with room to grow. This one was worth more now than later.</source>
        <translation>On attend quand une ligne a de la place pour grandir. Celle-ci valait plus maintenant que plus tard.</translation>
    </message>
    <message>
        <source>Where should a line wait?</source>
        <translation>Où faire attendre une ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Several squares lengthen a yellow line. See where each would wait next, and choose.</source>
        <translation>Plusieurs cases allongent une ligne jaune. Regardez où chacune attendrait ensuite, et choisissez.</translation>
    </message>
    <message>
        <source>Whose lines matter?</source>
        <translation>Quelles lignes comptent&#xa0;?</translation>
    </message>
    <message>
        <source>Follow all four tracks of your tile. On which square does it do most for you?</source>
        <translation>Suivez les quatre voies de votre tuile. Sur quelle case vous sert-elle le plus&#xa0;?</translation>
    </message>
    <message>
        <source>A square that lengthens a yellow line may do even more for a blue one.</source>
        <translation>Une case qui allonge une ligne jaune peut profiter encore plus à une ligne bleue.</translation>
    </message>
    <message>
        <source>A point that Blue never gets is worth as much as one of yours. A computer that spares its opponent’s lines wins 1 game in 100.</source>
        <translation>Un point que les bleus ne marquent pas vaut autant qu’un des vôtres. Un ordinateur qui épargne les lignes adverses gagne 1 partie sur 100.</translation>
    </message>
    <message>
        <source>What a tile gives to Blue counts against what it gives to you.</source>
        <translation>Ce qu’une tuile donne aux bleus se retranche de ce qu’elle vous donne.</translation>
    </message>
    <message>
        <source>Draw or keep?</source>
        <translation>Piocher ou poser&#xa0;?</translation>
    </message>
    <message>
        <source>The centre: now or later?</source>
        <translation>Le centre&#xa0;: maintenant ou plus tard&#xa0;?</translation>
    </message>
    <message>
        <source>Your tile could take a yellow line to the centre, where it scores double. Is that the best that it can do?</source>
        <translation>Votre tuile pourrait mener une ligne jaune au centre, où elle compte double. Est-ce son meilleur emploi&#xa0;?</translation>
    </message>
    <message>
        <source>That line can still grow. Let it run, and look for a better use of your tile.</source>
        <translation>Cette ligne peut encore grandir. Laissez-la courir, et cherchez un meilleur emploi pour votre tuile.</translation>
    </message>
    <message>
        <source>Count what that line would score at the centre. Could it hope for more?</source>
        <translation>Comptez ce que cette ligne marquerait au centre. Peut-elle espérer mieux&#xa0;?</translation>
    </message>
    <message>
        <source>The centre will be there later. Early in a game, a line with room to grow seldom belongs there.</source>
        <translation>Le centre sera encore là plus tard. En début de partie, il vaut rarement la peine d’y mener une ligne qui peut grandir.</translation>
    </message>
    <message>
        <source>Those points are safe. The centre pays when a line is long, or in danger.</source>
        <translation>Ces points sont acquis. Le centre paie quand une ligne est longue, ou en danger.</translation>
    </message>
    <message>
        <source>The last two tiles</source>
        <translation>Les deux dernières tuiles</translation>
    </message>
    <message>
        <source>Follow the lines through the hidden tile, on the square that you would leave.</source>
        <translation>Suivez les lignes à travers la tuile cachée, sur la case que vous laisseriez.</translation>
    </message>
    <message>
        <source>At the end you can count instead of guessing. The square that you leave matters as much as the one that you take.</source>
        <translation>À la fin, on peut compter au lieu de deviner. La case que vous laissez compte autant que celle que vous prenez.</translation>
    </message>
    <message>
        <source>Compare all the yellow lines that you can lengthen. Which one would have the most room to grow, away from the stations on the edge?</source>
        <translation>Comparez toutes les lignes jaunes que vous pouvez allonger. Laquelle aurait le plus de place, loin des stations du bord&#xa0;?</translation>
    </message>
    <message>
        <source>You play yellow. Your stations are marked with a circle. Lay your tile on a dotted square next to one of them.</source>
        <translation>Vous jouez les jaunes. Vos stations portent un rond. Posez votre tuile sur une case marquée d’une pastille, devant l’une d’elles.</translation>
    </message>
    <message>
        <source>Each train leaves only once. Let your own line run, and look for a better use of your tile.</source>
        <translation>Chaque train ne part qu’une fois. Laissez courir votre propre ligne, et cherchez un meilleur emploi pour votre tuile.</translation>
    </message>
</context>
<context>
    <name>LibraryFile</name>
    <message>
        <source>Metro’s library was damaged or missing, so its copy of %1 has taken its place.</source>
        <translation>La bibliothèque de Metro était endommagée ou absente. Sa copie du %1 la remplace.</translation>
    </message>
    <message>
        <source>A damaged library was set aside as “%1”.</source>
        <translation>Une bibliothèque endommagée a été mise de côté sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>MatchCommand</name>
    <message>
        <source>Let computers play each other, changing seats on the same deals.</source>
        <translation>Faire jouer des ordinateurs entre eux, en changeant de place sur les mêmes tirages.</translation>
    </message>
    <message>
        <source>Two to six of: %1.</source>
        <translation>De deux à six parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The number of games (default: 100).</source>
        <translation>Le nombre de parties (par défaut&#xa0;: 100).</translation>
    </message>
    <message>
        <source>Save every game in this folder.</source>
        <translation>Enregistrer chaque partie dans ce dossier.</translation>
    </message>
    <message>
        <source>Tiles may be rotated.</source>
        <translation>Les tuiles peuvent être tournées.</translation>
    </message>
    <message>
        <source>Tiles in hand: 1, 2 or 3.</source>
        <translation>Tuiles en main&#xa0;: 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>lastResort, drawnTile or allowed.</source>
        <translation>lastResort, drawnTile ou allowed.</translation>
    </message>
    <message>
        <source>--players takes two to six levels, with commas and no spaces between them.</source>
        <translation>--players attend de deux à six niveaux, séparés par des virgules sans espaces.</translation>
    </message>
    <message>
        <source>--short-lines takes lastResort, drawnTile or allowed.</source>
        <translation>--short-lines attend lastResort, drawnTile ou allowed.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) in %1 s, with 95% intervals:</source>
        <translation>
            <numerusform>%Ln partie en %1 s, avec intervalles à 95&#xa0;%&#xa0;:</numerusform>
            <numerusform>%Ln parties en %1 s, avec intervalles à 95&#xa0;%&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2% of the games and scores %3 on average</source>
        <translation>%1 gagne %2&#xa0;% des parties et marque %3 en moyenne</translation>
    </message>
    <message>
        <source>Play short games, on boards that are already begun.</source>
        <translation>Jouer des parties courtes, sur des plateaux déjà commencés.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Computer %1</source>
        <translation>Ordinateur %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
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
            <numerusform>%n tuile en main</numerusform>
            <numerusform>%n tuiles en main</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Règles de base</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 se partagent la victoire&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s).</source>
        <translation>
            <numerusform>%1 a %n point.</numerusform>
            <numerusform>%1 a %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 pioche une tuile</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 pose une tuile en %2</translation>
    </message>
    <message>
        <source>Here the tile touches nobody’s line.</source>
        <translation>Ici, la tuile ne touche aucune ligne.</translation>
    </message>
    <message numerus="yes">
        <source>No train has reached this track of %n passage(s).</source>
        <translation>
            <numerusform>Aucune locomotive n’a atteint cette voie de %n passage.</numerusform>
            <numerusform>Aucune locomotive n’a atteint cette voie de %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, central station.</source>
        <translation>%1, ville centrale.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tuile.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, vide.</translation>
    </message>
    <message>
        <source>top</source>
        <translation>supérieur</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droit</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>inférieur</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>Track from the %1 to the %2.</source>
        <translation>Voie du côté %1 au côté %2.</translation>
    </message>
    <message>
        <source>+%1 for %2</source>
        <translation>+%1 pour %2</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station: %2 × 2 = %3 for %4.</source>
        <translation>La ligne %1 atteint la ville centrale&#xa0;: %2 × 2 = %3 pour %4.</translation>
    </message>
    <message>
        <source>The %1 line reaches a station: %2, so %3 for %4.</source>
        <translation>La ligne %1 arrive à une station&#xa0;: %2, donc %3 pour %4.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (%2) grows to %n passage(s).</source>
        <translation>
            <numerusform>La ligne %1 (%2) s’allonge&#xa0;: %n passage.</numerusform>
            <numerusform>La ligne %1 (%2) s’allonge&#xa0;: %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, station %2, belongs to nobody and scores nothing.</source>
        <translation>La station %1 (nº %2) n’est à personne et ne rapporte rien.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 line (no. %4, %2) has %n passage(s) so far and goes on at %3.</source>
        <translation>
            <numerusform>La ligne %1 (nº %4, %2) compte %n passage&#xa0;; prochaine case&#xa0;: %3.</numerusform>
            <numerusform>La ligne %1 (nº %4, %2) compte %n passages&#xa0;; prochaine case&#xa0;: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lays a drawn tile on %2</source>
        <translation>%1 pioche et pose en %2</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>%1 d’avance</translation>
    </message>
    <message>
        <source>%1, same team</source>
        <translation>%1, même équipe</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Points d’avance&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 have %n point(s) together.</source>
        <translation>
            <numerusform>%1 ont %n point ensemble.</numerusform>
            <numerusform>%1 ont %n points ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>In teams (house rule)</source>
        <translation>Par équipes (règle maison)</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 abandonne</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Computer, level %1</source>
        <translation>Ordinateur, niveau %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>French rules</source>
        <translation>Règle française</translation>
    </message>
    <message>
        <source>Dutch rules</source>
        <translation>Règle néerlandaise</translation>
    </message>
    <message>
        <source>Tiles may be turned</source>
        <translation>Rotation des tuiles</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Partie courte (règle maison)</translation>
    </message>
    <message>
        <source>The job is done</source>
        <translation>La mission est terminée</translation>
    </message>
    <message>
        <source>The %1 line reaches the central station after %2.</source>
        <translation>La ligne %1 atteint la ville centrale après %2.</translation>
    </message>
    <message>
        <source>The %1 line arrives at %2 after %3.</source>
        <translation>La ligne %1 arrive à %2 après %3.</translation>
    </message>
    <message>
        <source>The %1 line has %2 so far and goes on at %3.</source>
        <translation>La ligne %1 mesure %2 et continue en %3.</translation>
    </message>
    <message>
        <source>All in one team (house rule)</source>
        <translation>Tous ensemble (règle maison)</translation>
    </message>
</context>
<context>
    <name>PeopleCommand</name>
    <message>
        <source>List the people who play at this computer.</source>
        <translation>Lister les personnes qui jouent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Daily deals finished: %2.</source>
        <translation>Énigmes résolues&#xa0;: %1. Parties du jour terminées&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>PeopleDialogs</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>There is nobody to merge with. Two people who have played in the same game cannot be one person.</source>
        <translation>Aucune fusion n’est possible. Deux personnes qui ont joué dans la même partie ne peuvent pas être la même.</translation>
    </message>
    <message>
        <source>Is %1 here a second time? Choose the other one. Their games, stars, medals and puzzles go to %1, and the rating is worked out again. This cannot be undone.</source>
        <translation>%1 figure ici deux fois&#xa0;? Choisissez l’autre personne. Ses parties, étoiles, médailles et énigmes passent à %1, et la cote est recalculée. Cette action est définitive.</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message>
        <source>Merge Two People</source>
        <translation>Fusionner deux personnes</translation>
    </message>
    <message>
        <source>The backup has brought somebody called %1, and that name was here already. Are they the same person? Merging them cannot be undone.</source>
        <translation>La copie de secours contient une personne nommée %1, et ce nom existait déjà ici. Est-ce la même personne&#xa0;? Une fusion est définitive.</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>Erase %1, with their rating, medals and puzzles? Their games go too, finished or not, unless another person played in them. There, only the name goes.

This cannot be undone. Backups that you have made, saved games and the files of earlier versions of Metro still hold the name.</source>
        <translation>Effacer %1, avec sa cote, ses médailles et ses énigmes&#xa0;? Ses parties, terminées ou non, disparaissent aussi, sauf si une autre personne y a joué. Dans ce cas, seul le nom disparaît.

Cette action est définitive. Vos copies de secours, les parties enregistrées et les fichiers des versions précédentes de Metro gardent ce nom.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Somebody else is already called %2. Rename %1 all the same? They stay two people, and each keeps their own games.</source>
        <translation>Une autre personne s’appelle déjà %2. Renommer %1 quand même&#xa0;? Elles restent deux personnes, et chacune garde ses parties.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>Name and Portrait</source>
        <translation>Nom et portrait</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
</context>
<context>
    <name>PracticeText</name>
    <message numerus="yes">
        <source>%n mistake(s) from your games to put right today.</source>
        <translation>
            <numerusform>%n erreur de vos parties à corriger aujourd’hui.</numerusform>
            <numerusform>%n erreurs de vos parties à corriger aujourd’hui.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each game, up to three of your mistakes come back here until you have learnt them.</source>
        <translation>Après chaque partie, jusqu’à trois de vos erreurs reviennent ici, le temps d’apprendre à les éviter.</translation>
    </message>
    <message>
        <source>You have learnt this one, and it will not come back.</source>
        <translation>C’est acquis&#xa0;: cette position ne reviendra plus.</translation>
    </message>
    <message>
        <source>It comes back tomorrow.</source>
        <translation>Cette position revient demain.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>Cette position revient dans %n jour.</numerusform>
            <numerusform>Cette position revient dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, énigme %2</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from your games will come back.</source>
        <translation>
            <numerusform>%n erreur de vos parties va revenir.</numerusform>
            <numerusform>%n erreurs de vos parties vont revenir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your next practice is tomorrow.</source>
        <translation>Votre prochain entraînement est demain.</translation>
    </message>
    <message numerus="yes">
        <source>Your next practice is in %n day(s).</source>
        <translation>
            <numerusform>Votre prochain entraînement est dans %n jour.</numerusform>
            <numerusform>Votre prochain entraînement est dans %n jours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>FILE --output OUT.pdf</source>
        <translation>FICHIER --output SORTIE.pdf</translation>
    </message>
    <message>
        <source>Write the score sheet as a PDF.</source>
        <translation>Écrire la feuille de score en PDF.</translation>
    </message>
    <message>
        <source>The file to write. A name in .png or .svg gives the board alone.</source>
        <translation>Le fichier à écrire. Un nom en .png ou .svg donne le plateau seul.</translation>
    </message>
    <message>
        <source>a4 or letter (default: as usual in your country).</source>
        <translation>a4 ou letter (par défaut&#xa0;: l’usage de votre pays).</translation>
    </message>
    <message>
        <source>Name the file to write with --output.</source>
        <translation>Indiquez le fichier à écrire avec --output.</translation>
    </message>
    <message>
        <source>It is the save itself.</source>
        <translation>Ce fichier est celui de la partie elle-même.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper attend a4 ou letter.</translation>
    </message>
    <message>
        <source>Lay the page on its side.</source>
        <translation>Mettre la page au format paysage.</translation>
    </message>
    <message>
        <source>Use large type and little ink.</source>
        <translation>Imprimer en gros caractères, avec peu d’encre.</translation>
    </message>
    <message>
        <source>This command cannot read standard input.</source>
        <translation>Cette commande ne peut pas lire l’entrée standard.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Le centre</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Les boucles</translation>
    </message>
    <message>
        <source>Two lines, one tile</source>
        <translation>Une tuile, deux lignes</translation>
    </message>
    <message>
        <source>Cutting off</source>
        <translation>Barrer la route</translation>
    </message>
    <message>
        <source>Draw or keep</source>
        <translation>Piocher ou non</translation>
    </message>
    <message>
        <source>The last resort</source>
        <translation>Le dernier recours</translation>
    </message>
    <message>
        <source>Grand works</source>
        <translation>Grands travaux</translation>
    </message>
    <message>
        <source>Terminus</source>
        <translation>Terminus</translation>
    </message>
    <message>
        <source>Lead your yellow lines to a station.</source>
        <translation>Menez vos lignes jaunes à une station.</translation>
    </message>
    <message>
        <source>A line that ends at the centre scores double.</source>
        <translation>Une ligne qui finit au centre compte double.</translation>
    </message>
    <message>
        <source>A tile counts each time that the train crosses it.</source>
        <translation>Une tuile compte à chaque passage de la locomotive.</translation>
    </message>
    <message>
        <source>One tile can carry two of your lines.</source>
        <translation>Une même tuile peut porter deux de vos lignes.</translation>
    </message>
    <message>
        <source>End a blue line before it grows.</source>
        <translation>Terminez une ligne bleue avant qu’elle ne s’allonge.</translation>
    </message>
    <message>
        <source>A draw also changes who gets the next tiles.</source>
        <translation>Piocher change aussi qui reçoit les tuiles suivantes.</translation>
    </message>
    <message>
        <source>A tile that fits nowhere else may make a short line.</source>
        <translation>Une tuile qui ne va nulle part ailleurs peut former une ligne courte.</translation>
    </message>
    <message>
        <source>Make the tiles work for three lines or more.</source>
        <translation>Faites servir les tuiles à trois lignes ou plus.</translation>
    </message>
    <message>
        <source>Think several turns ahead.</source>
        <translation>Prévoyez plusieurs tours.</translation>
    </message>
    <message>
        <source>Win by %1 against perfect defence.</source>
        <translation>Gagnez avec %1 d’écart contre une défense parfaite.</translation>
    </message>
    <message>
        <source>Lay all your tiles, in any order, and score %1.</source>
        <translation>Posez toutes vos tuiles, dans l’ordre de votre choix, et marquez %1.</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Énigme %1 sur %2</translation>
    </message>
    <message>
        <source>The idea was to draw first, which saves your tile and changes who gets the next ones.</source>
        <translation>L’idée était de piocher d’abord&#xa0;: vous gardez votre tuile, et les suivantes changent de mains.</translation>
    </message>
    <message>
        <source>The idea was to end the %1 line on %2, so that it brings Blue only %3.</source>
        <translation>L’idée était de terminer la ligne %1 en %2, pour qu’elle ne rapporte aux bleus que %3.</translation>
    </message>
    <message>
        <source>The idea was to take %1 before Blue could.</source>
        <translation>L’idée était de prendre %1 avant les bleus.</translation>
    </message>
    <message>
        <source>The idea was to begin on %1. Against the best defence, the %2 line then brings you %3.</source>
        <translation>L’idée était de commencer en %1. Contre la meilleure défense, la ligne %2 vous rapporte alors %3.</translation>
    </message>
    <message>
        <source>The idea was to leave a tile no other square, so that it may make a short line on %1.</source>
        <translation>L’idée était de ne laisser aucune autre case à une tuile, pour qu’elle puisse former une ligne courte en %1.</translation>
    </message>
    <message numerus="yes">
        <source>The idea was to make the same few tiles finish %n line(s) of yours.</source>
        <translation>
            <numerusform>L’idée était de terminer %n de vos lignes avec les mêmes tuiles.</numerusform>
            <numerusform>L’idée était de terminer %n de vos lignes avec les mêmes tuiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line to the centre the long way round, where it scores double: %2.</source>
        <translation>L’idée était de mener la ligne %1 par un détour jusqu’au centre, où elle compte double&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The idea was to send the %1 line over the same tiles again and again, for %2.</source>
        <translation>L’idée était de faire passer et repasser la ligne %1 sur les mêmes tuiles, pour %2.</translation>
    </message>
    <message>
        <source>The idea was to lead the %1 line over %2 before it ends, for %3.</source>
        <translation>L’idée était de faire passer la ligne %1 par %2 avant de la terminer, pour %3.</translation>
    </message>
</context>
<context>
    <name>PuzzlesCommand</name>
    <message>
        <source>List the puzzles, one a line.</source>
        <translation>Lister les énigmes, une par ligne.</translation>
    </message>
    <message>
        <source>Give each as a line of JSON, with its position.</source>
        <translation>Donner chacune sur une ligne de JSON, avec sa position.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>--name NAME [FILE…]</source>
        <translation>--name NOM [FICHIER…]</translation>
    </message>
    <message>
        <source>Rate a person from finished games, oldest first.</source>
        <translation>Calculer la cote d’une personne d’après ses parties terminées, de la plus ancienne à la plus récente.</translation>
    </message>
    <message>
        <source>The person’s name in the games.</source>
        <translation>Le nom de la personne dans les parties.</translation>
    </message>
    <message>
        <source>Name the person with --name.</source>
        <translation>Indiquez la personne avec --name.</translation>
    </message>
    <message>
        <source>It is no duel against a computer.</source>
        <translation>Cette partie n’est pas un duel contre l’ordinateur.</translation>
    </message>
    <message>
        <source>With help, changed seats or a known deal, only a loss counts.</source>
        <translation>Avec de l’aide, un changement de joueur ou un tirage connu, seule une défaite compte.</translation>
    </message>
    <message>
        <source>Next opponent: %1 (%2).</source>
        <translation>Prochain adversaire&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>“%1” does not count. %2</source>
        <translation>«&#xa0;%1&#xa0;» ne compte pas. %2</translation>
    </message>
    <message>
        <source>No person in it has that name.</source>
        <translation>Personne n’y porte ce nom.</translation>
    </message>
    <message>
        <source>Several people in it have that name.</source>
        <translation>Plusieurs personnes y portent ce nom.</translation>
    </message>
    <message>
        <source>It is not finished.</source>
        <translation>Cette partie n’est pas terminée.</translation>
    </message>
    <message>
        <source>It is a game that came before.</source>
        <translation>Cette partie figure déjà plus haut.</translation>
    </message>
</context>
<context>
    <name>RatingText</name>
    <message numerus="yes">
        <source>Rating %1 ± %2, from %Ln game(s).</source>
        <translation>
            <numerusform>Cote de %1 ± %2, sur %Ln partie.</numerusform>
            <numerusform>Cote de %1 ± %2, sur %Ln parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>A win without help earns a star, a win by %1 points two, and by %2 three.</source>
        <translation>Une victoire sans aide vaut une étoile, deux avec %1 points d’avance, trois avec %2.</translation>
    </message>
    <message>
        <source>No rating yet. The duels of “Play alone” count.</source>
        <translation>Pas encore de cote. Ce sont les duels de «&#xa0;Jouer en solo&#xa0;» qui comptent.</translation>
    </message>
    <message>
        <source>Resigning costs nothing before your fifth tile.</source>
        <translation>Avant votre cinquième tuile, abandonner ne coûte rien.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your first rating will be %1.</source>
        <translation>Abandonner compte comme une défaite, et votre première cote sera de %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will stay at %1.</source>
        <translation>Abandonner compte comme une défaite, et votre cote restera à %1.</translation>
    </message>
    <message>
        <source>Resigning counts as a loss, and your rating will go from %1 to %2.</source>
        <translation>Abandonner compte comme une défaite, et votre cote passera de %1 à %2.</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Pas encore de cote</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Cote provisoire de %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Only a loss could have moved it in this duel.</source>
        <translation>Dans ce duel, seule une défaite pouvait changer votre cote.</translation>
    </message>
    <message>
        <source>Your first rating follows from the margin of this duel.</source>
        <translation>Votre première cote vient de l’écart dans ce duel.</translation>
    </message>
    <message>
        <source>Your rating stays where it was.</source>
        <translation>Votre cote ne change pas.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>une égalité</translation>
    </message>
    <message>
        <source>a win by %1</source>
        <translation>une victoire avec un écart de %1</translation>
    </message>
    <message>
        <source>a loss by %1</source>
        <translation>une défaite avec un écart de %1</translation>
    </message>
    <message>
        <source>Your rating expected %1.</source>
        <translation>Votre cote prévoyait %1.</translation>
    </message>
    <message>
        <source>You did better, so it rises.</source>
        <translation>Vous avez fait mieux, et votre cote monte.</translation>
    </message>
    <message>
        <source>You did less well, so it falls.</source>
        <translation>Vous avez fait moins bien, et votre cote baisse.</translation>
    </message>
    <message>
        <source>Counting your duels with help, %1 suits you now.</source>
        <translation>En comptant vos duels avec aide, %1 vous convient maintenant.</translation>
    </message>
    <message>
        <source>Allowing for the tiles and for how %1 played, this counts as %2.</source>
        <translation>Compte tenu du tirage et de la façon dont %1 a joué, cela vaut %2.</translation>
    </message>
    <message>
        <source>Your rating shows as 0 until you have made up for your losses.</source>
        <translation>Votre cote affiche 0 tant que vos défaites ne sont pas rattrapées.</translation>
    </message>
    <message numerus="yes">
        <source>The figure is provisional for %n more duel(s).</source>
        <translation>
            <numerusform>La cote reste provisoire pendant %n duel.</numerusform>
            <numerusform>La cote reste provisoire pendant %n duels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The pile is empty.</source>
        <translation>La pioche est vide.</translation>
    </message>
    <message>
        <source>The drawn tile must be laid first.</source>
        <translation>Il faut d’abord poser la tuile piochée.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <translation>Le joueur n’a pas cette tuile en main.</translation>
    </message>
    <message>
        <source>Tiles may not be rotated in this game.</source>
        <translation>Dans cette partie, on ne peut pas tourner les tuiles.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Cette case n’est pas sur le plateau.</translation>
    </message>
    <message>
        <source>No tile can go on the central station.</source>
        <translation>On ne pose pas de tuile sur la ville centrale.</translation>
    </message>
    <message>
        <source>That square already has a tile.</source>
        <translation>Il y a déjà une tuile sur cette case.</translation>
    </message>
    <message>
        <source>A tile must touch the edge of the board or the side of another tile.</source>
        <translation>Une tuile doit toucher le bord du plateau ou le côté d’une autre tuile.</translation>
    </message>
    <message>
        <source>A tile may not make a short line: from station to station across one tile.</source>
        <translation>Une tuile ne doit pas former une ligne courte, en reliant deux stations à elle seule.</translation>
    </message>
</context>
<context>
    <name>RestoreCommand</name>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Add a backup to what is here.</source>
        <translation>Ajouter une copie de secours à ce qui est déjà là.</translation>
    </message>
    <message>
        <source>Two people are now called %1. If they are one, merge them on their page in the window.</source>
        <translation>Deux personnes s’appellent maintenant %1. S’il s’agit de la même, fusionnez-les sur sa page, dans la fenêtre.</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Judge each move of a game.</source>
        <translation>Juger chaque coup d’une partie.</translation>
    </message>
    <message>
        <source>%1: points lost %2, luck of the tiles %3</source>
        <translation>%1&#xa0;: points manqués %2, chance au tirage %3</translation>
    </message>
    <message>
        <source>A job has no review.</source>
        <translation>Une mission ne s’analyse pas.</translation>
    </message>
</context>
<context>
    <name>SaveFormat</name>
    <message>
        <source>It is not a Metro save: its field “format” must be “metro-save”.</source>
        <translation>Ce fichier n’est pas une partie de Metro&#xa0;: son champ «&#xa0;format&#xa0;» doit valoir «&#xa0;metro-save&#xa0;».</translation>
    </message>
    <message>
        <source>It uses the unknown rule “%1”.</source>
        <translation>Ce fichier utilise une règle inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The field “%1” is not the code of a tile.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» n’est pas le code d’une tuile.</translation>
    </message>
    <message>
        <source>The tile at “%1” appears more often than it does in the box.</source>
        <translation>La tuile en «&#xa0;%1&#xa0;» apparaît plus souvent que dans la boîte.</translation>
    </message>
    <message>
        <source>Move %1 cannot be played. %2</source>
        <translation>Le coup %1 ne peut pas être joué. %2</translation>
    </message>
    <message>
        <source>The colour at “%1” is already another player’s.</source>
        <translation>La couleur en «&#xa0;%1&#xa0;» est déjà celle d’un autre joueur.</translation>
    </message>
    <message>
        <source>The teams in “%1” must be of equal size, two or more, and take the seats in turn.</source>
        <translation>Dans «&#xa0;%1&#xa0;», les équipes doivent être de même taille, d’au moins deux joueurs, et alterner autour de la table.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message numerus="yes">
        <source>Game in progress: standings after %n tile(s)</source>
        <translation>
            <numerusform>Partie en cours&#xa0;: classement après %n tuile</numerusform>
            <numerusform>Partie en cours&#xa0;: classement après %n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores, tile by tile</source>
        <translation>Les scores, tuile après tuile</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Temps forts</translation>
    </message>
</context>
<context>
    <name>SeriesSheet</name>
    <message>
        <source>Final ranking</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement provisoire</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Temps forts</translation>
    </message>
    <message>
        <source>The networks</source>
        <translation>Les réseaux</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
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
        <translation>Dont points d’avance</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Team total</source>
        <translation>Par équipe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Place points</source>
        <translation>Points de place</translation>
    </message>
    <message>
        <source>Head starts in all</source>
        <translation>Total des points d’avance</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Game %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>The series has just begun</source>
        <translation>Le match vient de commencer</translation>
    </message>
    <message>
        <source>%1 share the series!</source>
        <translation>%1 gagnent le match ex æquo&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 sont en tête, à égalité</translation>
    </message>
    <message>
        <source>%1 win the series!</source>
        <translation>%1 gagnent le match&#xa0;!</translation>
    </message>
    <message>
        <source>%1 lead the series</source>
        <translation>%1 sont en tête</translation>
    </message>
    <message>
        <source>%1 wins the series!</source>
        <translation>%1 gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>%1 leads the series</source>
        <translation>%1 est en tête</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) out of %1</source>
        <translation>
            <numerusform>Après %n manche sur %1</numerusform>
            <numerusform>Après %n manches sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest line: %1 (%2), with %n passage(s) in game %3.</source>
        <translation>
            <numerusform>Ligne la plus longue&#xa0;: %1 (%2), avec %n passage dans la manche %3.</numerusform>
            <numerusform>Ligne la plus longue&#xa0;: %1 (%2), avec %n passages dans la manche %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Meilleur score&#xa0;: %1 a marqué %n point dans la manche %2.</numerusform>
            <numerusform>Meilleur score&#xa0;: %1 a marqué %n points dans la manche %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 in a series of %2</source>
        <translation>Manche %1 d’un match en %2 manches</translation>
    </message>
    <message>
        <source>Game %1 of a series</source>
        <translation>Manche %1 d’un match</translation>
    </message>
    <message numerus="yes">
        <source>Best game: %1 scored %n point(s) in game %2, which makes %3 with the head start.</source>
        <translation>
            <numerusform>Meilleur score&#xa0;: %1 a marqué %n point dans la manche %2, soit %3 avec les points d’avance.</numerusform>
            <numerusform>Meilleur score&#xa0;: %1 a marqué %n points dans la manche %2, soit %3 avec les points d’avance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best game, head starts aside: %1 scored %n point(s) in game %2.</source>
        <translation>
            <numerusform>Meilleur score hors points d’avance&#xa0;: %1 a marqué %n point dans la manche %2.</numerusform>
            <numerusform>Meilleur score hors points d’avance&#xa0;: %1 a marqué %n points dans la manche %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>Built the longest line: %n passage(s).</source>
        <translation>
            <numerusform>A construit la plus longue ligne&#xa0;: %n passage.</numerusform>
            <numerusform>A construit la plus longue ligne&#xa0;: %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought the most lines to the centre: %1.</source>
        <translation>A mené le plus de lignes à la ville centrale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Won the most games: %1.</source>
        <translation>A gagné le plus de manches&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Improved most: %n point(s) more in the last game than in the first.</source>
        <translation>
            <numerusform>A le plus progressé&#xa0;: %n point de plus entre la première et la dernière manche.</numerusform>
            <numerusform>A le plus progressé&#xa0;: %n points de plus entre la première et la dernière manche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %n game(s).</source>
        <translation>
            <numerusform>A gagné %n manche.</numerusform>
            <numerusform>A gagné %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %n line(s) to the centre.</source>
        <translation>
            <numerusform>A mené %n ligne à la ville centrale.</numerusform>
            <numerusform>A mené %n lignes à la ville centrale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built a line of %n passage(s).</source>
        <translation>
            <numerusform>A construit une ligne de %n passage.</numerusform>
            <numerusform>A construit une ligne de %n passages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table changed, so place points decide, and then games won. A game gives %1 for beating everybody, 0 for beating nobody, and a share in between. A missed game counts as the average, %2.</source>
        <translation>Les joueurs ont changé&#xa0;: ce sont les points de place qui décident, puis les manches gagnées. Une manche en donne %1 à qui bat tout le monde, 0 à qui ne bat personne, et une part entre les deux. Une manche manquée vaut la moyenne, %2.</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s)</source>
        <translation>
            <numerusform>Après %n manche</numerusform>
            <numerusform>Après %n manches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Patterns on the lines</source>
        <translation>Motifs sur les lignes</translation>
    </message>
    <message>
        <source>Dots where my tile can go</source>
        <translation>Marquer les cases permises</translation>
    </message>
    <message>
        <source>Show what my tile would do</source>
        <translation>Montrer l’effet de ma tuile</translation>
    </message>
    <message>
        <source>Light the line that I point at</source>
        <translation>Éclairer la ligne pointée</translation>
    </message>
    <message>
        <source>Mark the others’ last tiles</source>
        <translation>Marquer les dernières tuiles</translation>
    </message>
    <message>
        <source>Forecast (counts as help)</source>
        <translation>Pronostic (compte comme aide)</translation>
    </message>
    <message>
        <source>Show the tiles left</source>
        <translation>Afficher les tuiles restantes</translation>
    </message>
    <message>
        <source>Show the last moves</source>
        <translation>Afficher les derniers coups</translation>
    </message>
    <message>
        <source>Show the list of lines</source>
        <translation>Afficher la liste des lignes</translation>
    </message>
    <message>
        <source>Turn timer:</source>
        <translation>Minuteur&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Half a minute</source>
        <translation>30 secondes</translation>
    </message>
    <message>
        <source>One minute</source>
        <translation>1 minute</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>2 minutes</translation>
    </message>
    <message>
        <source>Colours:</source>
        <translation>Couleurs&#xa0;:</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Automatiques</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Taille du texte&#xa0;:</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Twice as large</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Volume:</source>
        <translation>Volume&#xa0;:</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animation&#xa0;:</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Open hands between people</source>
        <translation>Tuiles visibles entre humains</translation>
    </message>
    <message>
        <source>The characters speak</source>
        <translation>Les personnages parlent</translation>
    </message>
</context>
<context>
    <name>SheetLines</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>×2: ends at the central station</source>
        <translation>×2&#xa0;: finit à la ville centrale</translation>
    </message>
    <message>
        <source>…: still running</source>
        <translation>…&#xa0;: en cours</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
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
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement provisoire</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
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
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Print the board, the scores and the lines.</source>
        <translation>Afficher le plateau, les scores et les lignes.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tuile dans la pioche</numerusform>
            <numerusform>%n tuiles dans la pioche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>top</source>
        <translation>supérieur</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droit</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>inférieur</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 vers %2</translation>
    </message>
    <message>
        <source>Your tile: %1.</source>
        <translation>Votre tuile&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tile %1 of %2: %3.</source>
        <translation>Tuile %1 sur %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Space turns your hand face up.</source>
        <translation>Appuyez sur Espace pour voir vos tuiles.</translation>
    </message>
    <message>
        <source>Face up.</source>
        <translation>Face visible.</translation>
    </message>
    <message>
        <source>The I key reads your hand aloud.</source>
        <translation>La touche I lit vos tuiles à voix haute.</translation>
    </message>
    <message>
        <source>There is no tile to show now.</source>
        <translation>Aucune tuile à montrer pour l’instant.</translation>
    </message>
    <message>
        <source>As a last resort, it may make a short line.</source>
        <translation>En dernier recours, elle peut former une ligne courte.</translation>
    </message>
    <message>
        <source>Turned this way, it fits nowhere.</source>
        <translation>Tournée ainsi, la tuile ne va nulle part.</translation>
    </message>
    <message>
        <source>Hint: %1 Enter plays it.</source>
        <translation>Voici un conseil. %1 Appuyez sur Entrée pour le suivre.</translation>
    </message>
    <message numerus="yes">
        <source>The pile has %n tile(s).</source>
        <translation>
            <numerusform>La pioche compte %n tuile.</numerusform>
            <numerusform>La pioche compte %n tuiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Le plateau est vide.</translation>
    </message>
    <message numerus="yes">
        <source>The board has %n tile(s).</source>
        <translation>
            <numerusform>Le plateau compte %n tuile.</numerusform>
            <numerusform>Le plateau compte %n tuiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n point(s).</source>
        <translation>
            <numerusform>%1 a maintenant %n point.</numerusform>
            <numerusform>%1 a maintenant %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Votre ligne %1</translation>
    </message>
    <message>
        <source>Partner %2’s %1</source>
        <translation>Ligne %1 (%2, votre équipe)</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>Ligne %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 reaches the centre, %n point(s).</source>
        <translation>
            <numerusform>%1 atteint le centre, %n point.</numerusform>
            <numerusform>%1 atteint le centre, %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ends, %n point(s).</source>
        <translation>
            <numerusform>%1 se termine, %n point.</numerusform>
            <numerusform>%1 se termine, %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, length %2.</source>
        <translation>%1, longueur %2.</translation>
    </message>
    <message>
        <source>%1, tile.</source>
        <translation>%1, tuile.</translation>
    </message>
    <message>
        <source>%1, empty.</source>
        <translation>%1, vide.</translation>
    </message>
    <message>
        <source>%1, not allowed: a short line.</source>
        <translation>%1, interdit&#xa0;: ligne courte.</translation>
    </message>
    <message>
        <source>%1, not allowed: it touches no tile.</source>
        <translation>%1, interdit&#xa0;: ne touche aucune tuile.</translation>
    </message>
    <message>
        <source>%1, changes no line.</source>
        <translation>%1, ne change aucune ligne.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4.</source>
        <translation>%1, de %2 à %3, attend en %4.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, on the edge.</source>
        <translation>%1, de %2 à %3, attend en %4, au bord.</translation>
    </message>
    <message>
        <source>%1, %2 to %3, waits at %4, by the centre.</source>
        <translation>%1, de %2 à %3, attend en %4, près du centre.</translation>
    </message>
    <message>
        <source>You draw.</source>
        <translation>Vous piochez.</translation>
    </message>
    <message>
        <source>Laid on %1.</source>
        <translation>Posée en %1.</translation>
    </message>
    <message>
        <source>%1 draws.</source>
        <translation>%1 pioche.</translation>
    </message>
    <message>
        <source>%1 lays on %2.</source>
        <translation>%1 pose en %2.</translation>
    </message>
    <message>
        <source>%1 grows to %2.</source>
        <translation>%1 passe à %2.</translation>
    </message>
    <message>
        <source>No such line is running.</source>
        <translation>Aucune de ces lignes n’est en cours.</translation>
    </message>
    <message>
        <source>This tile changes no line anywhere. N finds a legal square.</source>
        <translation>Cette tuile ne change aucune ligne. N trouve une case permise.</translation>
    </message>
    <message>
        <source>G finds squares, and Enter lays your tile. F2 lists all keys.</source>
        <translation>G trouve des cases, et Entrée pose votre tuile. F2 donne toutes les touches.</translation>
    </message>
    <message>
        <source>Press Enter again to lay your tile.</source>
        <translation>Appuyez encore sur Entrée pour poser la tuile.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s): %1.</source>
        <translation>
            <numerusform>%n tuile&#xa0;: %1.</numerusform>
            <numerusform>%n tuiles&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile and in hidden hands.</source>
        <translation>
            <numerusform>%n tuile dans la pioche et les mains cachées.</numerusform>
            <numerusform>%n tuiles dans la pioche et les mains cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles cannot be turned in this game.</source>
        <translation>Dans cette partie, les tuiles ne se tournent pas.</translation>
    </message>
    <message>
        <source>No line of the job changes.</source>
        <translation>Aucune ligne de la mission ne change.</translation>
    </message>
    <message>
        <source>A flag stands here.</source>
        <translation>Il y a un drapeau ici.</translation>
    </message>
    <message>
        <source>The flag for the %1 line is beside it.</source>
        <translation>Le drapeau de la ligne %1 est à côté.</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>Metro is taking your games into its new library…</source>
        <translation>Metro range vos parties dans sa nouvelle bibliothèque…</translation>
    </message>
</context>
<context>
    <name>StoryText</name>
    <message>
        <source>Small things decided it.</source>
        <translation>Tout s’est joué sur des détails.</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Précision&#xa0;: %1</translation>
    </message>
    <message>
        <source>like level %1</source>
        <translation>comme le niveau %1</translation>
    </message>
    <message>
        <source>like levels %1 to %2</source>
        <translation>comme les niveaux %1 à %2</translation>
    </message>
    <message>
        <source>No single move decided the game.</source>
        <translation>Aucun coup n’a décidé à lui seul de la partie.</translation>
    </message>
    <message>
        <source>It was a tie.</source>
        <translation>La partie s’est finie à égalité.</translation>
    </message>
    <message>
        <source>You won by %1.</source>
        <translation>Vous avez gagné avec %1 d’écart.</translation>
    </message>
    <message>
        <source>You lost by %1.</source>
        <translation>Vous avez perdu avec %1 d’écart.</translation>
    </message>
    <message>
        <source>%1 won by %2.</source>
        <translation>%1 a gagné avec %2 d’écart.</translation>
    </message>
    <message>
        <source>%1 lost by %2.</source>
        <translation>%1 a perdu avec %2 d’écart.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you slipped.</source>
        <translation>La partie a basculé au coup %1, sur une erreur de votre part.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 slipped.</source>
        <translation>La partie a basculé au coup %1, quand %2 a fait une erreur.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a poor tile.</source>
        <translation>La partie a basculé au coup %1, quand vous avez eu une mauvaise tuile.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a poor tile.</source>
        <translation>La partie a basculé au coup %1, quand %2 a eu une mauvaise tuile.</translation>
    </message>
    <message>
        <source>Your chance of winning is %1.</source>
        <translation>Vos chances de gagner sont de %1.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning is %2.</source>
        <translation>Pour %1, les chances de gagner sont de %2.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The game turned on move %1, when you had a good tile.</source>
        <translation>La partie a basculé au coup %1, quand vous avez eu une bonne tuile.</translation>
    </message>
    <message>
        <source>The game turned on move %1, when %2 had a good tile.</source>
        <translation>La partie a basculé au coup %1, quand %2 a eu une bonne tuile.</translation>
    </message>
    <message>
        <source>You missed fewer points.</source>
        <translation>Vous avez laissé filer moins de points.</translation>
    </message>
    <message>
        <source>You had the luckier tiles.</source>
        <translation>Vous avez eu plus de chance au tirage.</translation>
    </message>
    <message>
        <source>You missed fewer points, and had luckier tiles too.</source>
        <translation>Vous avez laissé filer moins de points, et eu plus de chance au tirage.</translation>
    </message>
    <message>
        <source>%1 missed fewer points.</source>
        <translation>%1 a laissé filer moins de points.</translation>
    </message>
    <message>
        <source>%1 had the luckier tiles.</source>
        <translation>%1 a eu plus de chance au tirage.</translation>
    </message>
    <message>
        <source>%1 missed fewer points, and had luckier tiles too.</source>
        <translation>%1 a laissé filer moins de points, et eu plus de chance au tirage.</translation>
    </message>
    <message>
        <source>The tile was so good that even this move gained.</source>
        <translation>La tuile était si bonne que même ce coup a rapporté.</translation>
    </message>
    <message>
        <source>Your chance of winning went from %1 to %2.</source>
        <translation>Vos chances de gagner sont passées de %1 à %2.</translation>
    </message>
    <message>
        <source>For %1, the chance of winning went from %2 to %3.</source>
        <translation>Pour %1, les chances de gagner sont passées de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Next or previous legal square</source>
        <translation>Case permise suivante ou précédente</translation>
    </message>
    <message>
        <source>Show your tiles</source>
        <translation>Voir vos tuiles</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Piocher une tuile</translation>
    </message>
    <message>
        <source>Pick another tile</source>
        <translation>Choisir une autre tuile</translation>
    </message>
    <message>
        <source>Light the next or previous line</source>
        <translation>Surligner la ligne suivante ou précédente</translation>
    </message>
    <message>
        <source>Pause or continue the computers</source>
        <translation>Mettre en pause ou reprendre la partie</translation>
    </message>
    <message>
        <source>Lay the tile, or play the hint</source>
        <translation>Poser la tuile ou suivre le conseil</translation>
    </message>
    <message>
        <source>Screen reader: your tiles</source>
        <translation>Lecteur d’écran&#xa0;: vos tuiles</translation>
    </message>
    <message>
        <source>Screen reader: scores and pile</source>
        <translation>Lecteur d’écran&#xa0;: scores et pioche</translation>
    </message>
    <message>
        <source>Screen reader: last moves, or the task</source>
        <translation>Lecteur d’écran&#xa0;: derniers coups ou consigne</translation>
    </message>
    <message>
        <source>Show your tiles while it is held</source>
        <translation>Montrer vos tuiles pendant l’appui</translation>
    </message>
    <message>
        <source>Hide your tiles again</source>
        <translation>Cacher de nouveau vos tuiles</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Tourner la tuile</translation>
    </message>
    <message>
        <source>Squares where the tile changes a line, the greatest change first</source>
        <translation>Cases où la tuile change une ligne, le plus grand changement d’abord</translation>
    </message>
    <message>
        <source>Where your own lines wait, the longest first</source>
        <translation>Où attendent vos lignes, la plus longue d’abord</translation>
    </message>
    <message>
        <source>Where your opponents’ lines wait, the longest first</source>
        <translation>Où attendent les lignes adverses, la plus longue d’abord</translation>
    </message>
    <message>
        <source>Light all your running lines</source>
        <translation>Surligner toutes vos lignes en cours</translation>
    </message>
    <message>
        <source>Screen reader: this square in full</source>
        <translation>Lecteur d’écran&#xa0;: cette case en détail</translation>
    </message>
    <message>
        <source>Screen reader: the tiles left, one kind at a time</source>
        <translation>Lecteur d’écran&#xa0;: les tuiles restantes, un modèle à la fois</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message numerus="yes">
        <source>your %1 line grows to %n</source>
        <translation>
            <numerusform>votre ligne %1 mesure %n passage</numerusform>
            <numerusform>votre ligne %1 mesure %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line grows to %n</source>
        <translation>
            <numerusform>la ligne %1 (%2) mesure %n passage</numerusform>
            <numerusform>la ligne %1 (%2) mesure %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>votre ligne %1 atteint le centre et rapporte %n point</numerusform>
            <numerusform>votre ligne %1 atteint le centre et rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line reaches the centre for %n point(s)</source>
        <translation>
            <numerusform>la ligne %1 (%2) atteint le centre et rapporte %n point</numerusform>
            <numerusform>la ligne %1 (%2) atteint le centre et rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>votre ligne %1 se termine avec %n point</numerusform>
            <numerusform>votre ligne %1 se termine avec %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2’s %1 line ends with %n point(s)</source>
        <translation>
            <numerusform>la ligne %1 (%2) se termine avec %n point</numerusform>
            <numerusform>la ligne %1 (%2) se termine avec %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>You draw, and lay the tile on %1</source>
        <translation>Vous piochez et posez en %1</translation>
    </message>
    <message>
        <source>You lay a tile on %1</source>
        <translation>Vous posez une tuile en %1</translation>
    </message>
    <message>
        <source>%1 draws, and lays the tile on %2</source>
        <translation>%1 pioche et pose en %2</translation>
    </message>
    <message>
        <source>%1 lays a tile on %2</source>
        <translation>%1 pose une tuile en %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your %1 line</source>
        <translation>Votre ligne %1</translation>
    </message>
    <message>
        <source>%2’s %1 line (your team)</source>
        <translation>La ligne %1 (%2, votre équipe)</translation>
    </message>
    <message>
        <source>%2’s %1 line</source>
        <translation>La ligne %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>reaches the centre: %n point(s)</source>
        <translation>
            <numerusform>atteint le centre&#xa0;: %n point</numerusform>
            <numerusform>atteint le centre&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ends: %n point(s)</source>
        <translation>
            <numerusform>se termine&#xa0;: %n point</numerusform>
            <numerusform>se termine&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>grows from %1 to %2 and waits at %3</source>
        <translation>passe de %1 à %2 et attend en %3</translation>
    </message>
    <message>
        <source>Long lines win. When a line reaches any station, it ends and scores 1 point for each tile that it crosses.</source>
        <translation>Les longues lignes font gagner. Dès qu’une ligne atteint une station, elle se termine et rapporte 1 point par tuile traversée.</translation>
    </message>
    <message>
        <source>A line that ends at the central station, by the tower, scores double.</source>
        <translation>Une ligne qui finit à la ville centrale, au pied de la tour, compte double.</translation>
    </message>
    <message>
        <source>The game ends when every line has ended, at the latest with the last tile. Whoever has the most points wins.</source>
        <translation>La partie s’achève quand toutes les lignes sont terminées, au plus tard à la dernière tuile. Le meilleur score gagne.</translation>
    </message>
    <message numerus="yes">
        <source>and %n other line(s) end(s)</source>
        <translation>
            <numerusform>et %n autre ligne se termine</numerusform>
            <numerusform>et %n autres lignes se terminent</numerusform>
        </translation>
    </message>
    <message>
        <source>Your colour is %1. Each station in that colour starts one of your lines. Lay your tile in front of one of your trains.</source>
        <translation>Vous jouez en %1. Vos lignes partent des stations de cette couleur. Posez votre tuile devant une de vos locomotives.</translation>
    </message>
    <message>
        <source>Click a dot next to your colour: %1.</source>
        <translation>Cliquez sur une pastille près de votre couleur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Make your lines long!</source>
        <translation>Faites de longues lignes&#xa0;!</translation>
    </message>
    <message>
        <source>The middle gives double points!</source>
        <translation>Le centre double les points&#xa0;!</translation>
    </message>
    <message>
        <source>The most points win!</source>
        <translation>Qui a le plus de points gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You draw a tile</source>
        <translation>Vous piochez une tuile</translation>
    </message>
    <message>
        <source>%1 draws a tile</source>
        <translation>%1 pioche une tuile</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>Read all about it! Titi takes on the champion!</source>
        <translation>Demandez le journal&#xa0;! Titi défie les champions&#xa0;!</translation>
    </message>
    <message>
        <source>Stop the presses, that one was mine!</source>
        <translation>Arrêtez les rotatives, celle-là est à moi&#xa0;!</translation>
    </message>
    <message>
        <source>Wow! That’s going on the front page.</source>
        <translation>Oh là là&#xa0;! Ça fera la une.</translation>
    </message>
    <message>
        <source>I won? That’s real news! Another go?</source>
        <translation>J’ai gagné&#xa0;? Ça, c’est une nouvelle&#xa0;! On rejoue&#xa0;?</translation>
    </message>
    <message>
        <source>You win! I’ll shout it on every corner.</source>
        <translation>Vous gagnez&#xa0;! Je vais le crier à tous les coins de rue.</translation>
    </message>
    <message>
        <source>My homework is done, so I may play!</source>
        <translation>J’ai fini mes devoirs, alors j’ai le droit de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>I counted it twice, and it’s all mine!</source>
        <translation>J’ai compté deux fois, et tout est pour moi&#xa0;!</translation>
    </message>
    <message>
        <source>I haven’t enough fingers to count that one.</source>
        <translation>Je n’ai pas assez de doigts pour compter celle-là.</translation>
    </message>
    <message>
        <source>Top of the class today! Next time it’s your turn.</source>
        <translation>Première de la classe&#xa0;! La prochaine fois, ce sera vous.</translation>
    </message>
    <message>
        <source>Ten out of ten for you. Will you teach me?</source>
        <translation>Dix sur dix pour vous. Vous m’apprendrez&#xa0;?</translation>
    </message>
    <message>
        <source>The bread is in the oven. We have just time for a game.</source>
        <translation>Le pain est au four. Nous avons le temps d’une partie.</translation>
    </message>
    <message>
        <source>Ah, that line rose like a good brioche!</source>
        <translation>Ah, cette ligne a levé comme une bonne brioche&#xa0;!</translation>
    </message>
    <message>
        <source>Longer than my longest baguette!</source>
        <translation>Plus longue que ma plus longue baguette&#xa0;!</translation>
    </message>
    <message>
        <source>My batch came out well today. Have a warm croissant.</source>
        <translation>Belle fournée pour moi. Prenez donc un croissant chaud.</translation>
    </message>
    <message>
        <source>Baked to a turn! The biggest bun is yours.</source>
        <translation>Cuit à point&#xa0;! La plus grosse brioche est pour vous.</translation>
    </message>
    <message>
        <source>Good day! Let’s see whose lines come into bloom.</source>
        <translation>Bonjour&#xa0;! Voyons quelles lignes vont fleurir.</translation>
    </message>
    <message>
        <source>Look how that one has blossomed!</source>
        <translation>Regardez comme celle-là a fleuri&#xa0;!</translation>
    </message>
    <message>
        <source>Yours climbs like a rose on a wall. Lovely!</source>
        <translation>La vôtre grimpe comme un rosier. Ravissant&#xa0;!</translation>
    </message>
    <message>
        <source>The sun was on my side. Here is a violet for luck.</source>
        <translation>Le soleil était de mon côté. Une violette porte-bonheur&#xa0;?</translation>
    </message>
    <message>
        <source>The whole bouquet is yours. You have earned it.</source>
        <translation>Tout le bouquet est pour vous. C’est bien mérité.</translation>
    </message>
    <message>
        <source>Tyres pumped, cap on. Ready, steady, go!</source>
        <translation>Pneus gonflés, casquette en place. Prêts&#xa0;? Partez&#xa0;!</translation>
    </message>
    <message>
        <source>Downhill all the way, with the wind behind me!</source>
        <translation>Tout en descente, et le vent dans le dos&#xa0;!</translation>
    </message>
    <message>
        <source>What a breakaway! I’ll have to pedal now.</source>
        <translation>Quelle échappée&#xa0;! Il va falloir que je pédale.</translation>
    </message>
    <message>
        <source>This stage is mine, but the race is long.</source>
        <translation>L’étape est pour moi, mais la course est longue.</translation>
    </message>
    <message>
        <source>First over the line! I take off my cap to you.</source>
        <translation>Vous passez la ligne en tête&#xa0;! Chapeau.</translation>
    </message>
    <message>
        <source>Sleeves up! Let’s get this board in order.</source>
        <translation>Retroussons nos manches&#xa0;! Il y a de l’ouvrage.</translation>
    </message>
    <message>
        <source>Now that’s a line to hang the sheets on.</source>
        <translation>Voilà une ligne où étendre tous mes draps.</translation>
    </message>
    <message>
        <source>Not a crease in it. Neat work!</source>
        <translation>Pas un faux pli. Du beau travail&#xa0;!</translation>
    </message>
    <message>
        <source>Washed and folded. Never mind, it all comes clean.</source>
        <translation>Lavé, plié. Allez, demain il n’y paraîtra plus.</translation>
    </message>
    <message>
        <source>You have wrung me out, and fairly too!</source>
        <translation>Vous m’avez essorée, et dans les règles&#xa0;!</translation>
    </message>
    <message>
        <source>Do sit down. A good line is like a good ribbon.</source>
        <translation>Asseyez-vous donc. Une belle ligne, c’est un beau ruban.</translation>
    </message>
    <message>
        <source>And a feather on top. Isn’t it chic?</source>
        <translation>Et une plume par-dessus. N’est-ce pas chic&#xa0;?</translation>
    </message>
    <message>
        <source>That line is the height of fashion!</source>
        <translation>Cette ligne est du dernier cri&#xa0;!</translation>
    </message>
    <message>
        <source>Winning suits me today. It will suit you tomorrow.</source>
        <translation>La victoire me va bien. Demain, elle vous ira aussi.</translation>
    </message>
    <message>
        <source>Hats off, and I don’t say that lightly. Bravo.</source>
        <translation>Chapeau bas, et je m’y connais. Bravo.</translation>
    </message>
    <message>
        <source>Tickets, please! Thank you, and have a good journey.</source>
        <translation>Billets, s’il vous plaît&#xa0;! Merci, et bon voyage.</translation>
    </message>
    <message>
        <source>Clip, clip, clip! That was a long ride.</source>
        <translation>Clic, clic, clic&#xa0;! Quel long trajet.</translation>
    </message>
    <message>
        <source>All that way on one ticket? Well played.</source>
        <translation>Tout ce chemin avec un seul billet&#xa0;? Bien joué.</translation>
    </message>
    <message>
        <source>End of the line. Your ticket is good for another ride.</source>
        <translation>Terminus. Votre billet vaut encore pour un trajet.</translation>
    </message>
    <message>
        <source>All in order. From now on you travel first class.</source>
        <translation>Tout est en règle. Désormais, c’est la première classe.</translation>
    </message>
    <message>
        <source>Your table is ready, my dear. Chocolate or coffee?</source>
        <translation>Votre table est prête. Chocolat ou café&#xa0;?</translation>
    </message>
    <message>
        <source>That one is the speciality of the house.</source>
        <translation>Celle-là, c’est la spécialité de la maison.</translation>
    </message>
    <message>
        <source>The whole terrace turned round to look at that!</source>
        <translation>Toute la terrasse s’est retournée&#xa0;!</translation>
    </message>
    <message>
        <source>The house wins, so the cake is on me.</source>
        <translation>La maison gagne, alors j’offre le gâteau.</translation>
    </message>
    <message>
        <source>Well done! The table by the window is yours for good.</source>
        <translation>Bravo&#xa0;! La table près de la fenêtre est à vous.</translation>
    </message>
    <message>
        <source>An empty canvas! Let us make something beautiful.</source>
        <translation>Une toile blanche&#xa0;! Faisons quelque chose de beau.</translation>
    </message>
    <message>
        <source>One stroke of the brush, and there it is.</source>
        <translation>Un seul coup de pinceau, et la voilà.</translation>
    </message>
    <message>
        <source>What a curve! Hold still, I must paint it.</source>
        <translation>Quelle courbe&#xa0;! Ne bougez plus, je dois la peindre.</translation>
    </message>
    <message>
        <source>I’ll sign this one, but we painted it together.</source>
        <translation>Je signe ce tableau, mais nous l’avons peint ensemble.</translation>
    </message>
    <message>
        <source>A masterpiece. It belongs in the Louvre.</source>
        <translation>Un chef-d’œuvre. Sa place est au Louvre.</translation>
    </message>
    <message>
        <source>Goggles on, and hold on to your hat!</source>
        <translation>Lunettes sur le nez, et tenez bien votre chapeau&#xa0;!</translation>
    </message>
    <message>
        <source>Toot toot! Full speed, and not one puncture.</source>
        <translation>Pouet, pouet&#xa0;! À toute allure, et sans crevaison.</translation>
    </message>
    <message>
        <source>You passed me in a cloud of dust!</source>
        <translation>Vous me doublez dans un nuage de poussière&#xa0;!</translation>
    </message>
    <message>
        <source>What a drive! Hop in, and we’ll go round again.</source>
        <translation>Quelle virée&#xa0;! Montez, on refait un tour.</translation>
    </message>
    <message>
        <source>You take the bends better than I do. Splendid!</source>
        <translation>Vous prenez les virages mieux que moi. Épatant&#xa0;!</translation>
    </message>
    <message>
        <source>Right on time. Mind the doors, please.</source>
        <translation>Pile à l’heure. Attention à la fermeture des portes.</translation>
    </message>
    <message>
        <source>Arrived to the minute, as in the timetable.</source>
        <translation>Arrivée à la minute près, comme sur l’horaire.</translation>
    </message>
    <message>
        <source>A fine service. I shall note it in my book.</source>
        <translation>Beau service. Je le note dans mon registre.</translation>
    </message>
    <message>
        <source>All my trains are in. Your next one leaves shortly.</source>
        <translation>Mes trains sont à quai. Votre prochain départ est proche.</translation>
    </message>
    <message>
        <source>Faultless. You may blow my whistle.</source>
        <translation>Irréprochable. À vous l’honneur du sifflet.</translation>
    </message>
    <message>
        <source>I see a long journey… but never your tile.</source>
        <translation>Je vois un long voyage… mais jamais votre tuile.</translation>
    </message>
    <message>
        <source>Just as the cards foretold.</source>
        <translation>Les cartes l’avaient prédit.</translation>
    </message>
    <message>
        <source>Oh! The cards said nothing about that.</source>
        <translation>Oh&#xa0;! Les cartes n’en avaient rien dit.</translation>
    </message>
    <message>
        <source>The stars were with me. I see a win in your future.</source>
        <translation>Les astres étaient avec moi. Je vois une victoire dans votre avenir.</translation>
    </message>
    <message>
        <source>You have beaten fate itself. Remarkable.</source>
        <translation>Vous avez battu le destin. Remarquable.</translation>
    </message>
    <message>
        <source>Sixty tiles, sixty squares. A delightful problem!</source>
        <translation>Soixante tuiles, soixante cases. Quel joli problème&#xa0;!</translation>
    </message>
    <message>
        <source>Which was to be demonstrated.</source>
        <translation>Ce qu’il fallait démontrer.</translation>
    </message>
    <message>
        <source>Most elegant! May I show it to my students?</source>
        <translation>Très élégant&#xa0;! Puis-je le montrer à mes élèves&#xa0;?</translation>
    </message>
    <message>
        <source>My theory holds, but you tested it well.</source>
        <translation>Ma théorie tient, mais vous l’avez bien éprouvée.</translation>
    </message>
    <message>
        <source>I must rewrite my book. How wonderful!</source>
        <translation>Je dois récrire mon livre. Quelle merveille&#xa0;!</translation>
    </message>
    <message>
        <source>How kind of you to call. Shall we begin?</source>
        <translation>Comme c’est aimable à vous de venir. Commençons-nous&#xa0;?</translation>
    </message>
    <message>
        <source>One does like to travel in style.</source>
        <translation>On aime à voyager avec panache.</translation>
    </message>
    <message>
        <source>Heavens! I nearly dropped my fan.</source>
        <translation>Ciel&#xa0;! J’ai failli lâcher mon éventail.</translation>
    </message>
    <message>
        <source>A charming game. You must come to tea again.</source>
        <translation>Une partie charmante. Revenez donc prendre le thé.</translation>
    </message>
    <message>
        <source>I am beaten, and quite enchanted.</source>
        <translation>Me voilà battue, et tout à fait ravie.</translation>
    </message>
    <message>
        <source>Welcome to my tunnels. Show me how you build.</source>
        <translation>Bienvenue dans mes tunnels. Montrez-moi votre ouvrage.</translation>
    </message>
    <message>
        <source>Built to plan, down to the last rivet.</source>
        <translation>Conforme au plan, jusqu’au dernier rivet.</translation>
    </message>
    <message>
        <source>Sound engineering. I wish I had drawn it.</source>
        <translation>Bel ouvrage. J’aurais aimé le dessiner.</translation>
    </message>
    <message>
        <source>Paris wasn’t dug in a day. Keep building.</source>
        <translation>Paris ne s’est pas creusé en un jour. Continuez.</translation>
    </message>
    <message>
        <source>The metro has a new chief engineer. My congratulations.</source>
        <translation>Le métro est désormais entre vos mains. Félicitations.</translation>
    </message>
</context>
<context>
    <name>metro::AccuracyTable</name>
    <message>
        <source>Luck: average</source>
        <translation>Chance&#xa0;: moyenne</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Chance&#xa0;: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Manqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The chances allow for how well each side plays. Accuracy is how often the moves came close to the best, and luck compares the tiles with average ones.</source>
        <translation>Le graphique tient compte du niveau de chacun. La précision est la part des coups proches du meilleur, et la chance compare les tuiles à la moyenne.</translation>
    </message>
</context>
<context>
    <name>metro::AlbumPage</name>
    <message>
        <source>Somebody new…</source>
        <translation>Ajouter quelqu’un…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copie de secours…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
</context>
<context>
    <name>metro::AllMovesCard</name>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Chance of winning, and its turning points:</source>
        <translation>Chances de gagner, et leurs tournants&#xa0;:</translation>
    </message>
    <message>
        <source>Move under review</source>
        <translation>Coup analysé</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Try a move</source>
        <translation>Essayer un coup</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Voir la suite</translation>
    </message>
</context>
<context>
    <name>metro::CareerCard</name>
    <message>
        <source>Everybody</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>The records of the house</source>
        <translation>Les records de la maison</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>meilleur score</translation>
    </message>
    <message>
        <source>longest line</source>
        <translation>plus longue ligne</translation>
    </message>
    <message>
        <source>Who has won most</source>
        <translation>Qui a le plus gagné</translation>
    </message>
    <message>
        <source>Against the others</source>
        <translation>Contre les autres</translation>
    </message>
    <message>
        <source>Against %3: %1 won, %2 lost</source>
        <translation>Contre %3&#xa0;: %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>%2: %Ln win(s) out of %1</source>
        <translation>
            <numerusform>%2&#xa0;:&#xa0;%Ln victoire sur %1</numerusform>
            <numerusform>%2&#xa0;:&#xa0;%Ln victoires sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>star(s)</source>
        <translation>
            <numerusform>étoile</numerusform>
            <numerusform>étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>jour d’affilée</numerusform>
            <numerusform>jours d’affilée</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::CoachPanel</name>
    <message>
        <source>Wait a moment!</source>
        <translation>Un instant&#xa0;!</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler ce coup</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>There is a better square!</source>
        <translation>Il y a une meilleure case&#xa0;!</translation>
    </message>
</context>
<context>
    <name>metro::CrewRow</name>
    <message>
        <source>Somebody New…</source>
        <translation>Quelqu’un de nouveau…</translation>
    </message>
    <message>
        <source>The crew:</source>
        <translation>L’équipe&#xa0;:</translation>
    </message>
    <message>
        <source>Take %1 out of the crew</source>
        <translation>Retirer %1 de l’équipe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add somebody to the crew</source>
        <translation>Ajouter quelqu’un à l’équipe</translation>
    </message>
</context>
<context>
    <name>metro::DailyCard</name>
    <message>
        <source>Just for fun: only the first attempt counts.</source>
        <translation>Pour le plaisir&#xa0;: seul le premier essai compte.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Points à marquer</translation>
    </message>
</context>
<context>
    <name>metro::DailyPage</name>
    <message>
        <source>Copied: %1</source>
        <translation>Copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>You play against %1.</source>
        <translation>Vous jouez contre %1.</translation>
    </message>
    <message>
        <source>The same tiles for everybody. Your first attempt counts, and a medal takes a game without hints or take-backs.</source>
        <translation>Les mêmes tuiles pour tous. Le premier essai compte, et une médaille se gagne sans conseil ni coup annulé.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play again for fun</source>
        <translation>Rejouer pour le plaisir</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Finish today’s deal to start a streak.</source>
        <translation>Terminez la partie du jour pour commencer une série.</translation>
    </message>
    <message>
        <source>Points to score</source>
        <translation>Points à marquer</translation>
    </message>
</context>
<context>
    <name>metro::DetailTabs</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Last moves</source>
        <translation>Derniers coups</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>Tuiles restantes</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
</context>
<context>
    <name>metro::DropDown</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>metro::EffectList</name>
    <message>
        <source>Here the tile touches nobody’s line.</source>
        <translation>Ici, la tuile ne touche aucune ligne.</translation>
    </message>
    <message>
        <source>Point at a square to see what your tile would do there.</source>
        <translation>Pointez une case pour voir ce qu’y ferait votre tuile.</translation>
    </message>
    <message>
        <source>If you draw, you lay the new tile and keep your own.</source>
        <translation>Si vous piochez, vous posez la nouvelle tuile et gardez la vôtre.</translation>
    </message>
    <message>
        <source>Here the tile changes no line that matters.</source>
        <translation>Ici, la tuile ne change aucune ligne utile.</translation>
    </message>
    <message>
        <source>That also holds for a dark station.</source>
        <translation>Cela vaut aussi pour une station éteinte.</translation>
    </message>
</context>
<context>
    <name>metro::EndingCard</name>
    <message>
        <source>A record!</source>
        <translation>Un record&#xa0;!</translation>
    </message>
    <message>
        <source>For next time</source>
        <translation>Pour la prochaine fois</translation>
    </message>
    <message>
        <source>Looking through your moves…</source>
        <translation>Examen de vos coups…</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Temps forts</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer le coup</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer contre %1</translation>
    </message>
    <message>
        <source>Who has won the series?</source>
        <translation>Qui a gagné le match&#xa0;?</translation>
    </message>
    <message>
        <source>To the standings</source>
        <translation>Voir le classement</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>%1 again</source>
        <translation>Revanche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>Même tirage</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
</context>
<context>
    <name>metro::FileController</name>
    <message>
        <source>Metro games (*.metro)</source>
        <translation>Parties de Metro (*.metro)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>You can open a copy of the game up to that move. The file stays as it is.</source>
        <translation>Vous pouvez ouvrir une copie de la partie jusqu’à ce coup. Le fichier reste tel quel.</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>&amp;Ouvrir une copie</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>No recent games</source>
        <translation>Aucune partie récente</translation>
    </message>
    <message>
        <source>Do you want to save the game in “%1”?</source>
        <translation>Voulez-vous enregistrer la partie dans «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Do you want to replace it?</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» a changé depuis que vous l’avez ouvert ou enregistré. Voulez-vous le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2</source>
        <translation>Enregistré sous le nom «&#xa0;%1&#xa0;» dans %2</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» existe déjà. Voulez-vous le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Metro cannot store your games just now. Do you want to save this one in a file? Otherwise it is lost when you quit, with all else that is not stored yet.</source>
        <translation>Metro ne peut pas conserver vos parties pour le moment. Voulez-vous enregistrer celle-ci dans un fichier&#xa0;? Sinon, elle sera perdue quand vous quitterez, avec tout ce qui n’est pas encore conservé.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>This game is open in another window. You can play a copy of it here, as a free game that earns nothing.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre. Vous pouvez en jouer ici une copie, en partie libre qui ne rapporte rien.</translation>
    </message>
    <message>
        <source>This game has gone on since “%1” was saved. Where do you want to take it up?</source>
        <translation>Cette partie a continué depuis l’enregistrement du fichier «&#xa0;%1&#xa0;». Où voulez-vous la reprendre&#xa0;?</translation>
    </message>
    <message>
        <source>At the &amp;Latest Move</source>
        <translation>Au &amp;dernier coup</translation>
    </message>
    <message>
        <source>Where It Was &amp;Saved</source>
        <translation>Au coup &amp;enregistré</translation>
    </message>
    <message>
        <source>This game went another way after the file was saved, so the file opens as a free copy.</source>
        <translation>Cette partie a pris un autre cours après l’enregistrement. Le fichier s’ouvre donc comme une copie libre.</translation>
    </message>
    <message>
        <source>Metro could not store your latest games and results. %1

If you quit now, they are lost. A backup, under Settings, can write them to another place.</source>
        <translation>Metro n’a pas pu conserver vos dernières parties et vos résultats. %1

Si vous quittez maintenant, ils seront perdus. Une copie de secours, dans les réglages, peut les enregistrer ailleurs.</translation>
    </message>
</context>
<context>
    <name>metro::Finale</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>metro::FirstNotePanel</name>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>metro::GameDocument</name>
    <message>
        <source>“%1” has changed or gone since you last had it open. This is the game as you left it.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» a changé ou disparu depuis sa dernière ouverture. Voici la partie telle que vous l’avez laissée.</translation>
    </message>
</context>
<context>
    <name>metro::GameListModel</name>
    <message>
        <source>On the table</source>
        <translation>Ouverte dans cette fenêtre</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>Ouverte dans une autre fenêtre</translation>
    </message>
    <message>
        <source>Seats changed</source>
        <translation>Joueurs remplacés</translation>
    </message>
    <message>
        <source>Result only</source>
        <translation>Résultat seul</translation>
    </message>
    <message>
        <source>This game is damaged.</source>
        <translation>Cette partie est endommagée.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec de l’aide</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
</context>
<context>
    <name>metro::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>metro::GamesCard</name>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevées</translation>
    </message>
    <message>
        <source>Duels</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Parties du jour</translation>
    </message>
    <message>
        <source>Looking for your games…</source>
        <translation>Recherche de vos parties…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln in this list</source>
        <translation>
            <numerusform>%Ln dans cette liste</numerusform>
            <numerusform>%Ln dans cette liste</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete this game? This cannot be undone.</source>
        <translation>Supprimer cette partie&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Delete this series, with all its games? This cannot be undone.</source>
        <translation>Supprimer ce match, avec toutes ses manches&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Delete your first attempt at this deal? Another try earns no medal. This cannot be undone.</source>
        <translation>Supprimer votre premier essai de cette partie&#xa0;? Un autre essai ne rapportera pas de médaille. Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete this duel? The rating and the stars are then worked out without it. This cannot be undone.</source>
        <translation>Supprimer ce duel&#xa0;? La cote et les étoiles seront recalculées sans lui. Cette action est définitive.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
</context>
<context>
    <name>metro::GoalCard</name>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>Il y a %n tuile à poser.</numerusform>
            <numerusform>Il y a %n tuiles à poser.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is next, with this tile.</source>
        <translation>Ensuite, %1 joue cette tuile.</translation>
    </message>
    <message>
        <source>No tile can change the result now.</source>
        <translation>Aucune tuile ne peut plus changer le résultat.</translation>
    </message>
    <message>
        <source>Finish the job</source>
        <translation>Terminer la mission</translation>
    </message>
    <message>
        <source>With this tile: %1 (+%2)</source>
        <translation>Avec cette tuile&#xa0;: %1 (+%2)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Your other tile, for the next turn.</source>
        <translation>Votre autre tuile, pour le prochain tour.</translation>
    </message>
    <message>
        <source>Undo a move, or start again.</source>
        <translation>Annulez un coup, ou recommencez.</translation>
    </message>
    <message>
        <source>Point at a flag to see its track.</source>
        <translation>Pointez un drapeau pour voir sa voie.</translation>
    </message>
</context>
<context>
    <name>metro::GuestBanner</name>
    <message>
        <source>Others…</source>
        <translation>Autres…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Type your names below. Next time, your portraits will be waiting here.</source>
        <translation>Tapez vos prénoms ci-dessous. La prochaine fois, vos portraits vous attendront ici.</translation>
    </message>
    <message numerus="yes">
        <source>These %n</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>Ces %n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::HabitCard</name>
    <message>
        <source>Show me</source>
        <translation>Montrer le coup</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Your weak spot. %1.</source>
        <translation>Voici votre point faible. %1.</translation>
    </message>
</context>
<context>
    <name>metro::HandView</name>
    <message>
        <source>Tile, face down</source>
        <translation>Tuile, face cachée</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>Tuile %1 sur %2</translation>
    </message>
</context>
<context>
    <name>metro::HintPanel</name>
    <message>
        <source>Hint: %1</source>
        <translation>Voici un conseil. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer le coup</translation>
    </message>
</context>
<context>
    <name>metro::HomePage</name>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Two to six at this screen, people or computers.</source>
        <translation>De deux à six devant cet écran, humains ou ordinateurs.</translation>
    </message>
    <message>
        <source>Somebody New…</source>
        <translation>Quelqu’un de nouveau…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>A good first opponent.</source>
        <translation>L’idéal pour commencer.</translation>
    </message>
    <message>
        <source>An even match for you.</source>
        <translation>Juste à votre niveau.</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Jouer en solo</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer contre %1</translation>
    </message>
    <message>
        <source>The same tiles for everybody, new each day.</source>
        <translation>Chaque jour, les mêmes tuiles pour tous.</translation>
    </message>
    <message>
        <source>Easier than your level.</source>
        <translation>En dessous de votre niveau.</translation>
    </message>
    <message>
        <source>Harder than your level.</source>
        <translation>Au-dessus de votre niveau.</translation>
    </message>
    <message>
        <source>Level %1 of %2: %3. %4</source>
        <translation>Niveau %1 sur %2&#xa0;: %3. %4</translation>
    </message>
    <message>
        <source>%1 · continue</source>
        <translation>%1 · continuer</translation>
    </message>
    <message>
        <source>New to Metro?</source>
        <translation>Vous découvrez Metro&#xa0;?</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <translation>Suivez la première leçon</translation>
    </message>
    <message>
        <source>%1 again, or a new table.</source>
        <translation>Rejouer avec %1, ou changer de joueurs.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>People, records and every game played here.</source>
        <translation>Les personnes, les records et toutes les parties.</translation>
    </message>
    <message>
        <source>My Page in the Album</source>
        <translation>Ma page dans l’album</translation>
    </message>
    <message>
        <source>Lessons, puzzles and your own mistakes.</source>
        <translation>Des leçons, des énigmes et vos propres erreurs.</translation>
    </message>
    <message>
        <source>You left off at “%1”.</source>
        <translation>Vous en étiez à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Build Paris together, in sixteen short jobs.</source>
        <translation>Construisez Paris ensemble, en seize courtes missions.</translation>
    </message>
    <message>
        <source>Build Paris together. Next: job %1 of %2.</source>
        <translation>Construisez Paris ensemble. À suivre&#xa0;: mission %1 sur %2.</translation>
    </message>
    <message>
        <source>The metro is open. Fresh boards await you.</source>
        <translation>Le métro est ouvert. De nouveaux chantiers vous attendent.</translation>
    </message>
</context>
<context>
    <name>metro::JobEndingCard</name>
    <message>
        <source>Well built!</source>
        <translation>Bien construit&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Mission suivante</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Another job</source>
        <translation>Autre mission</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
</context>
<context>
    <name>metro::KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>At the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>Dans les menus</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>metro::LapCard</name>
    <message>
        <source>Lap of honour</source>
        <translation>Tour d’honneur</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>metro::LastTileCard</name>
    <message>
        <source>Blue’s tile.</source>
        <translation>La tuile des bleus.</translation>
    </message>
    <message>
        <source>Blue’s tile. In a game, the list of tiles left gives it away.</source>
        <translation>La tuile des bleus. En partie, la liste des tuiles restantes la trahit.</translation>
    </message>
</context>
<context>
    <name>metro::LegendDialog</name>
    <message>
        <source>A bright sign and a train: this line is running. The small number is the station’s.</source>
        <translation>Un panneau allumé et une locomotive&#xa0;: la ligne est en cours. Le petit numéro est celui de la station.</translation>
    </message>
    <message>
        <source>A bold line is running. The shape at its head shows its owner and its length.</source>
        <translation>Une ligne épaisse est en cours. La forme au bout indique à qui elle est, et sa longueur.</translation>
    </message>
    <message>
        <source>A dark sign and a thin line: it is finished. The sign shows its points.</source>
        <translation>Un panneau éteint et un trait fin&#xa0;: la ligne est terminée. Le panneau donne ses points.</translation>
    </message>
    <message>
        <source>Bare rails have no train yet. A folded corner marks an opponent’s last tile.</source>
        <translation>Aucune ligne ne passe encore sur les rails nus. Un coin plié signale la dernière tuile d’un adversaire.</translation>
    </message>
    <message>
        <source>Your tile can go on a square with a dot.</source>
        <translation>Vous pouvez poser votre tuile sur une case marquée d’une pastille.</translation>
    </message>
    <message>
        <source>A gold frame is the hint. In a review, a red one is the move that was played.</source>
        <translation>Un cadre doré montre le conseil. Dans une analyse, un cadre rouge montre le coup joué.</translation>
    </message>
    <message>
        <source>A line that ends at the central station scores double.</source>
        <translation>Une ligne qui finit à la ville centrale compte double.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>It could go here if you turned it, in a game where tiles may be turned.</source>
        <translation>Dans une partie avec rotation, elle irait ici si vous la tourniez.</translation>
    </message>
    <message>
        <source>Beside each name, the solid bar is the score. The hatched part is the points under way: what that player’s running lines would bring if they ended now. A grey part is a head start.</source>
        <translation>À côté de chaque nom, la barre pleine est le score. La partie hachurée montre les points en cours&#xa0;: ce que les lignes de ce joueur rapporteraient si elles se terminaient maintenant. Une partie grise montre des points d’avance.</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>À côté du plateau</translation>
    </message>
    <message>
        <source>The number on the pile says how many tiles it has. Under Tiles left, each number counts the copies in the pile and in hidden hands.</source>
        <translation>Le nombre sur la pioche indique combien de tuiles elle contient. Sous Tuiles restantes, chaque nombre compte les exemplaires dans la pioche et les mains cachées.</translation>
    </message>
    <message>
        <source>On a child’s turn, green is what the tile gives you. A stop sign means that it ends somebody else’s line.</source>
        <translation>Au tour d’un enfant, le vert montre ce que la tuile vous donne. Un panneau stop signifie qu’elle termine une ligne adverse.</translation>
    </message>
    <message>
        <source>Red is what it gives the others. A stop sign means that it ends one of your lines.</source>
        <translation>Le rouge montre ce qu’elle donne aux autres. Un panneau stop signifie qu’elle termine une de vos lignes.</translation>
    </message>
    <message>
        <source>Hold this button to look at your tile.</source>
        <translation>Maintenez ce bouton pour voir votre tuile.</translation>
    </message>
    <message>
        <source>This one hides your tile again.</source>
        <translation>Celui-ci cache de nouveau votre tuile.</translation>
    </message>
    <message>
        <source>This one turns your tile.</source>
        <translation>Celui-ci tourne votre tuile.</translation>
    </message>
    <message>
        <source>This one lights all your running lines.</source>
        <translation>Celui-ci surligne toutes vos lignes en cours.</translation>
    </message>
    <message>
        <source>In a job nobody owns a line. A flag shows where the line of its colour is to go. It gets a tick when the line has been there.</source>
        <translation>Dans une mission, les lignes ne sont à personne. Un drapeau montre où doit aller la ligne de sa couleur. Il est coché quand elle y est passée.</translation>
    </message>
</context>
<context>
    <name>metro::Library</name>
    <message>
        <source>The library could not take a change. %1</source>
        <translation>La bibliothèque n’a pas pu prendre une modification. %1</translation>
    </message>
</context>
<context>
    <name>metro::LineTableModel</name>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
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
        <translation>&amp;Non, merci</translation>
    </message>
</context>
<context>
    <name>metro::MedalCalendar</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>metro::MedalRow</name>
    <message>
        <source>The goals are being worked out.</source>
        <translation>Les objectifs sont en cours de calcul.</translation>
    </message>
    <message>
        <source>The goals follow what %1 score in your seat.</source>
        <translation>Les objectifs suivent ce que %1 marquent à votre place.</translation>
    </message>
    <message>
        <source>%1: score %2 points.</source>
        <translation>%1&#xa0;: marquez %2 points.</translation>
    </message>
</context>
<context>
    <name>metro::MistakePage</name>
    <message>
        <source>In the game you drew a tile here. Find a better move.</source>
        <translation>Dans la partie, vous avez pioché ici. Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>In the game you laid a tile on %1. Find a better move.</source>
        <translation>Dans la partie, vous avez posé une tuile en %1. Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Well done! That is about as good as the best move.</source>
        <translation>Bravo&#xa0;! Cela vaut à peu près le meilleur coup.</translation>
    </message>
    <message>
        <source>Back to Practice</source>
        <translation>Retour à l’entraînement</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Erreur %1 sur %2</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Réessayez.</translation>
    </message>
    <message>
        <source>You did much better than in the game, but not well enough yet.</source>
        <translation>C’est bien mieux que dans la partie, mais pas encore assez.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n of %1 at the first try.</source>
        <translation>
            <numerusform>Vous en avez trouvé %n sur %1 du premier coup.</numerusform>
            <numerusform>Vous en avez trouvé %n sur %1 du premier coup.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::MoveListModel</name>
    <message>
        <source>The game begins.</source>
        <translation>La partie commence.</translation>
    </message>
    <message numerus="yes">
        <source>The game begins with %n tile(s) on the board.</source>
        <translation>
            <numerusform>La partie commence avec %n tuile sur le plateau.</numerusform>
            <numerusform>La partie commence avec %n tuiles sur le plateau.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Resume the series</source>
        <translation>Reprendre le match</translation>
    </message>
</context>
<context>
    <name>metro::NextTableDialog</name>
    <message>
        <source>Who Plays Next?</source>
        <translation>Qui joue la suite&#xa0;?</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Jouer la manche %1</translation>
    </message>
    <message>
        <source>Everybody keeps their own results. Once somebody has come or gone, the series goes by places and no longer by the sum of the scores.</source>
        <translation>Chacun garde ses résultats. Dès que quelqu’un arrive ou part, le match se joue aux places, et non plus à la somme des scores.</translation>
    </message>
</context>
<context>
    <name>metro::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more notice(s).</source>
        <translation>
            <numerusform>Et %Ln autre message.</numerusform>
            <numerusform>Et %Ln autres messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of that game stands. You are now playing a free copy, which earns nothing.</source>
        <translation>Le résultat de cette partie est acquis. Vous jouez maintenant une copie libre, qui ne rapporte rien.</translation>
    </message>
    <message>
        <source>Metro cannot store your games in its library, so save them yourself. %1</source>
        <translation>Metro ne peut pas conserver vos parties dans sa bibliothèque. Enregistrez-les vous-même. %1</translation>
    </message>
    <message>
        <source>Your earlier game is kept under Game → Album.</source>
        <translation>Votre partie précédente est conservée dans Partie → Album.</translation>
    </message>
</context>
<context>
    <name>metro::PersonalChoices</name>
    <message>
        <source>Large text</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>A coach warns me of a bad move</source>
        <translation>Un coach signale mes erreurs</translation>
    </message>
    <message>
        <source>Coach and aids</source>
        <translation>Coach et repères</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Same as the others</source>
        <translation>Langue commune</translation>
    </message>
    <message>
        <source>A child’s turn</source>
        <translation>Tour d’enfant</translation>
    </message>
    <message>
        <source>Large-print board</source>
        <translation>Plateau en gros caractères</translation>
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
            <numerusform>%n tuile dans la pioche</numerusform>
            <numerusform>%n tuiles dans la pioche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayerRow</name>
    <message numerus="yes">
        <source>%1: %2, %n train(s) running</source>
        <translation>
            <numerusform>%1&#xa0;: %2, %n locomotive en route</numerusform>
            <numerusform>%1&#xa0;: %2, %n locomotives en route</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Correcting a person’s name changes it in all their games.</source>
        <translation>Corriger le nom d’une personne le change dans toutes ses parties.</translation>
    </message>
    <message>
        <source>A Guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>Who takes over seat %1</source>
        <translation>Qui reprend la place %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Remplacer %1</translation>
    </message>
</context>
<context>
    <name>metro::Podium</name>
    <message>
        <source>Place %1: %2, with %3.</source>
        <translation>Place %1&#xa0;: %2, avec %3.</translation>
    </message>
</context>
<context>
    <name>metro::PracticePage</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>L’art de gagner</translation>
    </message>
    <message numerus="yes">
        <source>You have learnt %n so far.</source>
        <translation>
            <numerusform>Vous en avez corrigé %n pour de bon.</numerusform>
            <numerusform>Vous en avez corrigé %n pour de bon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: “%1”</source>
        <translation>À suivre&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Put them right</source>
        <translation>Les corriger</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
</context>
<context>
    <name>metro::PrintController</name>
    <message>
        <source>The printer did not accept the page.</source>
        <translation>L’imprimante n’a pas accepté la page.</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Dessins SVG (*.svg)</translation>
    </message>
    <message>
        <source>Save the Score Sheet</source>
        <translation>Enregistrer la feuille de scores</translation>
    </message>
    <message>
        <source>Save the Board as a Picture</source>
        <translation>Enregistrer l’image du plateau</translation>
    </message>
    <message>
        <source>This computer has no printer. Save the sheet as a PDF instead?</source>
        <translation>Cet ordinateur n’a pas d’imprimante. Enregistrer plutôt la feuille en PDF&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save as PDF</source>
        <translation>&amp;Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>metro::PrintPage</name>
    <message>
        <source>What to print</source>
        <translation>À imprimer</translation>
    </message>
    <message>
        <source>The whole series</source>
        <translation>Tout le match</translation>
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
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>In full colour</source>
        <translation>En couleurs</translation>
    </message>
    <message>
        <source>Large print, less ink</source>
        <translation>Gros caractères, moins d’encre</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de scores</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Save the board as a picture…</source>
        <translation>Enregistrer l’image du plateau…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Preview of the sheet</source>
        <translation>Aperçu de la feuille de scores</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleMap</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Résolues&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>First puzzle</source>
        <translation>Première énigme</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Solved with hints</source>
        <translation>Résolue avec des conseils</translation>
    </message>
</context>
<context>
    <name>metro::PuzzlePage</name>
    <message numerus="yes">
        <source>Look at the line(s) from %1.</source>
        <translation>
            <numerusform>Regardez la ligne %1.</numerusform>
            <numerusform>Regardez les lignes %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish the line(s) from %1.</source>
        <translation>
            <numerusform>Terminez la ligne %1.</numerusform>
            <numerusform>Terminez les lignes %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lay it on %1.</source>
        <translation>Posez la tuile en %1.</translation>
    </message>
    <message>
        <source>The target is out of reach from here. Take a move back.</source>
        <translation>D’ici, l’objectif est hors d’atteinte. Annulez un coup.</translation>
    </message>
    <message>
        <source>The tile that is picked now comes next.</source>
        <translation>Continuez avec la tuile qui est choisie.</translation>
    </message>
    <message>
        <source>Draw the first tile of the pile.</source>
        <translation>Piochez la première tuile de la pioche.</translation>
    </message>
    <message>
        <source>Do not draw: your own tile does it.</source>
        <translation>Ne piochez pas&#xa0;: votre tuile fait l’affaire.</translation>
    </message>
    <message>
        <source>Solved! You win by %1.</source>
        <translation>Bravo&#xa0;! Vous gagnez avec %1 d’écart.</translation>
    </message>
    <message>
        <source>Solved! %1, and nobody can score more.</source>
        <translation>Bravo&#xa0;! %1, et personne ne peut faire mieux.</translation>
    </message>
    <message>
        <source>That makes %1 of %2. There is a better way.</source>
        <translation>Cela fait %1 sur %2. Il y a mieux.</translation>
    </message>
    <message>
        <source>Points so far: %1 of %2</source>
        <translation>Points marqués&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>A tie, but you can win.</source>
        <translation>Égalité, mais vous pouvez gagner.</translation>
    </message>
    <message>
        <source>You win by %1, but there is more in it.</source>
        <translation>Vous gagnez avec %1 d’écart, mais il y a mieux.</translation>
    </message>
    <message>
        <source>You lose by %1, but you can win.</source>
        <translation>Vous perdez avec %1 d’écart, mais vous pouvez gagner.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Watch the answer</source>
        <translation>Revoir la solution</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>metro::PuzzleTray</name>
    <message>
        <source>Yours</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Vos tuiles</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Blue’s</source>
        <translation>Bleus</translation>
    </message>
    <message>
        <source>Blue answers…</source>
        <translation>Les bleus répondent…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>Cette tuile ne va nulle part ailleurs&#xa0;: en dernier recours, elle peut former une ligne courte.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn.</source>
        <translation>Posez la tuile que vous avez piochée.</translation>
    </message>
    <message>
        <source>Lay your tile and take the first of the pile, or draw that and lay it.</source>
        <translation>Posez votre tuile et prenez la première de la pioche, ou piochez celle-ci et posez-la.</translation>
    </message>
    <message>
        <source>Pick a tile, by a click or with T, and lay it.</source>
        <translation>Choisissez une tuile, d’un clic ou avec T, et posez-la.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Posez votre tuile sur le plateau.</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Piocher plutôt</translation>
    </message>
</context>
<context>
    <name>metro::RatingChart</name>
    <message>
        <source>The rating over time: from %1 to %2</source>
        <translation>La cote au fil des parties&#xa0;: elle passe de %1 à %2</translation>
    </message>
</context>
<context>
    <name>metro::RatingPanel</name>
    <message>
        <source>Your provisional rating</source>
        <translation>Votre cote provisoire</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre cote</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>metro::ReferenceDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The down arrow reads on.</source>
        <translation>La flèche vers le bas lit la suite.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>metro::RemarkView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Examen de chaque coup…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Corriger mes erreurs</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Tous les coups</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
</context>
<context>
    <name>metro::RulesButton</name>
    <message numerus="yes">
        <source>%n tile(s) in hand</source>
        <translation>
            <numerusform>%n tuile en main</numerusform>
            <numerusform>%n tuiles en main</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard rules: a line of one tile only as a last resort</source>
        <translation>Règles de base&#xa0;: une ligne d’une seule tuile seulement en dernier recours</translation>
    </message>
    <message>
        <source>French rules: a drawn tile may make a line of one tile</source>
        <translation>Règle française&#xa0;: une tuile piochée peut former une ligne à elle seule</translation>
    </message>
    <message>
        <source>Dutch rules: a line of one tile is always allowed</source>
        <translation>Règle néerlandaise&#xa0;: une ligne d’une seule tuile est toujours permise</translation>
    </message>
    <message numerus="yes">
        <source>%1 + %n variant(s)</source>
        <translation>
            <numerusform>%1 + %n variante</numerusform>
            <numerusform>%1 + %n variantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>metro::RulesDialog</name>
    <message>
        <source>Rules of Metro</source>
        <translation>Règles de Metro</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>But du jeu</translation>
    </message>
    <message>
        <source>Two to six players build one metro network together. Each wants their own lines to be long and everybody else’s short.</source>
        <translation>De deux à six joueurs construisent ensemble un réseau de métro. Chacun veut de longues lignes pour soi, et de courtes pour les autres.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Allowed: the tile shares a side with another.</source>
        <translation>Permis&#xa0;: la tuile a un côté commun avec une autre.</translation>
    </message>
    <message>
        <source>Refused: only the corners meet.</source>
        <translation>Refusé&#xa0;: seuls les coins se touchent.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte des points</translation>
    </message>
    <message>
        <source>A line starts at its station’s departure and follows the track. It is finished when it reaches the arrival of any station, or the central station. Its train then leaves the board.</source>
        <translation>Une ligne part de sa station de départ et suit la voie. Elle est terminée quand elle atteint une station d’arrivée, n’importe laquelle, ou la ville centrale. Sa locomotive quitte alors le plateau.</translation>
    </message>
    <message>
        <source>The owner scores one point for each passage across a tile, whoever laid it. A tile that is crossed twice counts twice. A line that ends at the central station scores double.</source>
        <translation>Son propriétaire marque un point par passage sur une tuile, quel que soit le joueur qui l’a posée. Une tuile traversée deux fois compte deux fois. Une ligne qui finit à la ville centrale compte double.</translation>
    </message>
    <message>
        <source>Two tiles, three passages: 3 points.</source>
        <translation>Deux tuiles, trois passages&#xa0;: 3 points.</translation>
    </message>
    <message>
        <source>Three passages to the centre: 6 points.</source>
        <translation>Trois passages jusqu’au centre&#xa0;: 6 points.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>The game ends when the last train has left the board. The highest score wins, and players who tie share the win.</source>
        <translation>La partie s’achève quand la dernière locomotive a quitté le plateau. Le meilleur score l’emporte, et les ex æquo se partagent la victoire.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Two or three tiles in hand: you may lay any one of them. Drawing works as before.</source>
        <translation>Deux ou trois tuiles en main&#xa0;: vous posez celle de votre choix. La pioche fonctionne comme avant.</translation>
    </message>
    <message>
        <source>All variants can be combined. Choose them when you start a game.</source>
        <translation>Toutes les variantes se combinent. Choisissez-les en commençant une partie.</translation>
    </message>
    <message>
        <source>Refused: the Wagram line would be a short line.</source>
        <translation>Refusé&#xa0;: la ligne Wagram serait une ligne courte.</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Ordre du tour</translation>
    </message>
    <message>
        <source>Your seat fixes your stations and your turn. Your colour is only for looks. In a series the seats move on after each game, so that somebody else starts, and the scores add up.</source>
        <translation>Votre place fixe vos stations et votre tour. La couleur ne change rien au jeu. Dans un match, les places tournent après chaque manche&#xa0;: quelqu’un d’autre commence, et les scores s’additionnent.</translation>
    </message>
    <message>
        <source>Teams (house rule)</source>
        <translation>Équipes (règle maison)</translation>
    </message>
    <message>
        <source>Four can play as two pairs, and six as three pairs or two threes. The teams take the seats in turn. Partners keep their own lines, and their tiles stay secret from each other. Their scores are added, and the team with the highest total wins.</source>
        <translation>À quatre, vous pouvez former deux équipes de deux&#xa0;; à six, trois équipes de deux ou deux de trois. Les équipes alternent autour de la table. Chacun garde ses lignes et cache sa tuile, même à ses partenaires. Les scores s’additionnent, et l’équipe au plus haut total gagne.</translation>
    </message>
    <message>
        <source>Head start (house rule)</source>
        <translation>Points d’avance (règle maison)</translation>
    </message>
    <message>
        <source>Anybody can be given up to 200 points before the game. They count from the first move, also for a team, and everybody can see them. Metro suggests a head start from the ratings or from your earlier games together.</source>
        <translation>Chacun peut recevoir jusqu’à 200 points avant la partie. Ils comptent dès le premier coup, y compris pour l’équipe, et tout le monde les voit. Metro en propose d’après les cotes ou vos parties précédentes ensemble.</translation>
    </message>
    <message>
        <source>A short line runs from a departure to an arrival across one tile alone.</source>
        <translation>Une ligne courte va d’un départ à une arrivée en ne traversant qu’une tuile.</translation>
    </message>
    <message>
        <source>You may make one only as a last resort, when your tile fits nowhere else.</source>
        <translation>Elle n’est permise qu’en dernier recours, si votre tuile ne va nulle part ailleurs.</translation>
    </message>
    <message>
        <source>In this game a tile that you have just drawn may make one. Any other tile may only as a last resort, when it fits nowhere else.</source>
        <translation>Dans cette partie, une tuile tout juste piochée peut en former une. Les autres ne le peuvent qu’en dernier recours, si elles ne vont nulle part ailleurs.</translation>
    </message>
    <message>
        <source>In this game that is allowed.</source>
        <translation>Dans cette partie, c’est permis.</translation>
    </message>
    <message>
        <source>Lay any one of your tiles, then take a new one while the pile lasts.</source>
        <translation>Posez une de vos tuiles, puis prenez-en une nouvelle tant qu’il en reste dans la pioche.</translation>
    </message>
    <message>
        <source>Lay your tile, then take a new one while the pile lasts.</source>
        <translation>Posez votre tuile, puis prenez-en une nouvelle tant qu’il en reste dans la pioche.</translation>
    </message>
    <message>
        <source>In this game you may turn a tile any way round.</source>
        <translation>Dans cette partie, une tuile se tourne dans le sens de votre choix.</translation>
    </message>
    <message>
        <source>A tile cannot be turned: its red arrow points up.</source>
        <translation>Une tuile ne se tourne pas&#xa0;: sa flèche rouge pointe vers le haut.</translation>
    </message>
    <message>
        <source>Or draw the top tile of the pile: you must then lay that one, and you keep your own. Nobody ever passes.</source>
        <translation>Vous pouvez aussi piocher&#xa0;: vous devez alors poser la tuile piochée, et vous gardez la vôtre. Personne ne passe son tour.</translation>
    </message>
    <message>
        <source>It goes on an empty square along the edge of the board, or shares a side with another tile. A corner is not enough, and neither is the central station. You may lengthen or finish anybody’s line.</source>
        <translation>Elle se pose sur une case vide, le long du bord ou contre un côté d’une autre tuile. Un coin ne suffit pas, la ville centrale non plus. Vous pouvez prolonger ou terminer la ligne de n’importe qui.</translation>
    </message>
    <message>
        <source>Allowed: the Wagram line is a short line.</source>
        <translation>Permis&#xa0;: la ligne Wagram est une ligne courte.</translation>
    </message>
    <message>
        <source>The rules of this game: %1.</source>
        <translation>Cette partie se joue ainsi. %1.</translation>
    </message>
    <message>
        <source>There are 32 stations round the board. Those in your colour are yours, and each has one of your trains. With three, five or six players, stations 16 and 17 belong to nobody.</source>
        <translation>Il y a 32 stations autour du plateau. Celles de votre couleur sont à vous, et chacune a une de vos locomotives. À trois, cinq ou six joueurs, les stations 16 et 17 ne sont à personne.</translation>
    </message>
    <message numerus="yes">
        <source>The 60 tiles are shuffled. Everybody gets %n of them, and the rest form the pile.</source>
        <translation>
            <numerusform>Les 60 tuiles sont mélangées. Chacun en reçoit %n, et le reste forme la pioche.</numerusform>
            <numerusform>Les 60 tuiles sont mélangées. Chacun en reçoit %n, et le reste forme la pioche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The youngest starts. You can also pick somebody, or draw lots. The turn then goes down the list of players, and round again.</source>
        <translation>Le plus jeune commence. Vous pouvez aussi choisir quelqu’un, ou tirer au sort. Chacun joue ensuite à son tour, dans l’ordre de la liste.</translation>
    </message>
    <message>
        <source>Turning tiles: the arrow does not matter, and a tile may be laid any way round.</source>
        <translation>Rotation&#xa0;: la flèche ne compte pas, et une tuile se pose dans n’importe quel sens.</translation>
    </message>
    <message>
        <source>French rules: a tile that has just been drawn may make a short line. Dutch rules: any tile may.</source>
        <translation>Règle française&#xa0;: une tuile tout juste piochée peut former une ligne courte. Règle néerlandaise&#xa0;: toutes les tuiles le peuvent.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>Votre tour</translation>
    </message>
    <message>
        <source>This job (house rule)</source>
        <translation>Cette mission (règle maison)</translation>
    </message>
    <message>
        <source>Everybody plays on one side, with open tiles, and nobody owns a line. Tiles are laid and lines are counted as in the rules below.</source>
        <translation>Tout le monde joue ensemble, à tuiles visibles, et les lignes ne sont à personne. On pose les tuiles et on compte les lignes selon les règles ci-dessous.</translation>
    </message>
    <message>
        <source>Short game (house rule)</source>
        <translation>Partie courte (règle maison)</translation>
    </message>
    <message>
        <source>The game starts with 24 tiles laid, or 25 for five players. Their points count.</source>
        <translation>La partie commence avec 24 tuiles posées, ou 25 à cinq joueurs. Leurs points comptent.</translation>
    </message>
</context>
<context>
    <name>metro::SeatCard</name>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation>Joueur %1&#xa0;: humain ou ordinateur</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>Move to the left: %1</source>
        <translation>Déplacer vers la gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move to the right: %1</source>
        <translation>Déplacer vers la droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leave the table: %1</source>
        <translation>Retirer de la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Réglages pour %1</translation>
    </message>
</context>
<context>
    <name>metro::SeatDetails</name>
    <message>
        <source>These choices apply on this person’s turn, and Metro remembers them.</source>
        <translation>Ces réglages s’appliquent quand c’est à cette personne de jouer, et Metro les retient.</translation>
    </message>
    <message>
        <source>A head start counts from the first move. A usual final score is about %1 points.</source>
        <translation>Les points d’avance comptent dès le premier coup. Un score final habituel est d’environ %1 points.</translation>
    </message>
    <message>
        <source>Metro can suggest head starts after your first game together.</source>
        <translation>Metro pourra proposer des points d’avance après votre première partie ensemble.</translation>
    </message>
    <message numerus="yes">
        <source>The suggestion rests on your last %n game(s) together.</source>
        <translation>
            <numerusform>La proposition s’appuie sur votre dernière partie ensemble (%n).</numerusform>
            <numerusform>La proposition s’appuie sur vos %n dernières parties ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>The suggestion rests on these players’ ratings: %1.</source>
        <translation>La proposition s’appuie sur la cote de ces joueurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Pas d’avance</translation>
    </message>
    <message>
        <source>Choices for %1</source>
        <translation>Réglages pour %1</translation>
    </message>
    <message>
        <source>Pick a portrait for %1</source>
        <translation>Choisissez un portrait pour %1</translation>
    </message>
    <message>
        <source>Head start:</source>
        <translation>Points d’avance&#xa0;:</translation>
    </message>
    <message>
        <source>Head start for %1</source>
        <translation>Points d’avance pour %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>More head start</source>
        <translation>Plus de points d’avance</translation>
    </message>
    <message>
        <source>Less head start</source>
        <translation>Moins de points d’avance</translation>
    </message>
</context>
<context>
    <name>metro::SequelPage</name>
    <message>
        <source>Instead: %1</source>
        <translation>Autre choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>One way that it could go on, with imagined tiles.</source>
        <translation>Une suite possible, avec des tuiles imaginées.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Chance of winning for %1 here: %2.</source>
        <translation>Chances de gagner pour %1 ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Over many such games, %1 gains about %2 with this move.</source>
        <translation>En moyenne, %1 gagne environ %2 de plus avec ce coup.</translation>
    </message>
</context>
<context>
    <name>metro::SeriesPage</name>
    <message>
        <source>End this series? No game of it is finished.</source>
        <translation>Arrêter ce match&#xa0;? Aucune manche n’est terminée.</translation>
    </message>
    <message>
        <source>End this series? The present standings will be final.</source>
        <translation>Arrêter ce match&#xa0;? Le classement actuel sera définitif.</translation>
    </message>
    <message>
        <source>&amp;End the series</source>
        <translation>A&amp;rrêter le match</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play game %1</source>
        <translation>Jouer la manche %1</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>End the series…</source>
        <translation>Arrêter le match…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>%1 starts the next game</source>
        <translation>%1 commence la prochaine manche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Change who plays…</source>
        <translation>Changer de joueurs…</translation>
    </message>
    <message>
        <source>Continue game %1</source>
        <translation>Reprendre la manche %1</translation>
    </message>
</context>
<context>
    <name>metro::SettingsPage</name>
    <message>
        <source>For everybody</source>
        <translation>Pour tous</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>For one person</source>
        <translation>Pour une personne</translation>
    </message>
    <message>
        <source>These apply when it is this person’s turn.</source>
        <translation>Ces réglages s’appliquent quand c’est à cette personne de jouer.</translation>
    </message>
    <message>
        <source>Whose settings</source>
        <translation>Personne concernée</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Click a square to try the animation and the sound.</source>
        <translation>Cliquez sur une case pour essayer l’animation et le son.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Guests and new people</source>
        <translation>Invités et nouveaux joueurs</translation>
    </message>
</context>
<context>
    <name>metro::SummaryCard</name>
    <message>
        <source>No mistake here was plain to see.</source>
        <translation>Aucune erreur ne sautait aux yeux.</translation>
    </message>
    <message>
        <source>Move %1: %2 – Well found! Most players of this strength miss it</source>
        <translation>Coup %1&#xa0;: %2 – Bien vu&#xa0;! À ce niveau, la plupart le manquent</translation>
    </message>
    <message>
        <source>For next time. %1</source>
        <translation>Pour la prochaine fois. %1</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Of the mistakes that you could have seen, these cost most:</source>
        <translation>Parmi les erreurs que vous pouviez voir, voici les plus lourdes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>metro::TableChoices</name>
    <message>
        <source>In a series the scores add up, and the seats move on after each game. You can quit, and go on another day.</source>
        <translation>Dans un match, les scores s’additionnent et les places tournent après chaque manche. Vous pouvez quitter et continuer un autre jour.</translation>
    </message>
    <message>
        <source>Everybody’s tiles lie face up.</source>
        <translation>Les tuiles de tous les joueurs sont visibles.</translation>
    </message>
    <message>
        <source>Your tile stays face down until you show it.</source>
        <translation>Votre tuile reste cachée jusqu’à ce que vous la retourniez.</translation>
    </message>
    <message>
        <source>The same number always gives the same tiles.</source>
        <translation>Le même numéro donne toujours les mêmes tuiles.</translation>
    </message>
    <message>
        <source>The lot falls on %1.</source>
        <translation>Le sort désigne %1.</translation>
    </message>
    <message>
        <source>The rules let the youngest start.</source>
        <translation>Selon la règle, le plus jeune commence.</translation>
    </message>
    <message>
        <source>Partners add their scores (a house rule): %1. Move with the arrows for another partner.</source>
        <translation>Les partenaires additionnent leurs scores (règle maison)&#xa0;: %1. Changez de place avec les flèches pour changer d’équipe.</translation>
    </message>
    <message>
        <source>&amp;Play:</source>
        <translation>&amp;Jouer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Who starts:</source>
        <translation>&amp;Qui commence&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;iles:</source>
        <translation>&amp;Tuiles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>Éq&amp;uipes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Numéro du tirage&#xa0;:</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une seule partie</translation>
    </message>
    <message>
        <source>A series until we stop</source>
        <translation>Match sans limite de manches</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n game(s)</source>
        <translation>
            <numerusform>Match en %n manche</numerusform>
            <numerusform>Match en %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secrètes</translation>
    </message>
    <message>
        <source>Open for all to see</source>
        <translation>Visibles</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>Only with four or six players</source>
        <translation>Seulement à quatre ou à six</translation>
    </message>
    <message>
        <source>Two teams of three</source>
        <translation>Deux équipes de trois</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Deux équipes de deux</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Trois équipes de deux</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>The game starts on a board that is already begun, and fair to all. That is a house rule.</source>
        <translation>La partie démarre sur un plateau déjà commencé, équitable pour tous. C’est une règle maison.</translation>
    </message>
    <message>
        <source>S&amp;hort game</source>
        <translation>&amp;Partie courte</translation>
    </message>
</context>
<context>
    <name>metro::TryPage</name>
    <message>
        <source>Try a move</source>
        <translation>Essayer un coup</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>Dans la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Your try: %1</source>
        <translation>Votre essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>metro::TurnClock</name>
    <message>
        <source>Turn timer</source>
        <translation>Minuteur</translation>
    </message>
</context>
<context>
    <name>metro::TurnHeading</name>
    <message>
        <source>No rush, %1, but it is time to choose.</source>
        <translation>Rien ne presse, %1, mais il est temps de choisir.</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>Hide again</source>
        <translation>Cacher de nouveau</translation>
    </message>
</context>
<context>
    <name>metro::TurnPanel</name>
    <message>
        <source>Paused. If you continue, the later moves are replaced.</source>
        <translation>En pause. Si vous continuez, les coups suivants seront remplacés.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>L’ordinateur réfléchit…</translation>
    </message>
    <message>
        <source>This tile fits nowhere else, so as a last resort it may make a short line.</source>
        <translation>Cette tuile ne va nulle part ailleurs&#xa0;: en dernier recours, elle peut former une ligne courte.</translation>
    </message>
    <message>
        <source>Lay your tile on the board.</source>
        <translation>Posez votre tuile sur le plateau.</translation>
    </message>
    <message numerus="yes">
        <source>Show my tile(s)</source>
        <translation>
            <numerusform>Voir ma tuile</numerusform>
            <numerusform>Voir mes tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The pile is empty</source>
        <translation>La pioche est vide</translation>
    </message>
    <message>
        <source>The hint is to draw a tile.</source>
        <translation>Conseil&#xa0;: piochez une tuile.</translation>
    </message>
    <message>
        <source>You have gone back. A new move replaces the later ones.</source>
        <translation>Vous revoyez un coup précédent. Si vous jouez ici, les coups suivants seront effacés.</translation>
    </message>
    <message>
        <source>No peeking, everybody else!</source>
        <translation>Les autres, ne regardez pas&#xa0;!</translation>
    </message>
    <message>
        <source>This way round, the tile fits nowhere. Turn it.</source>
        <translation>Dans ce sens, la tuile ne va nulle part. Tournez-la.</translation>
    </message>
    <message>
        <source>Lay the tile that you have drawn. You keep your own for later.</source>
        <translation>Posez la tuile piochée. Vous gardez la vôtre pour plus tard.</translation>
    </message>
    <message>
        <source>Pick one of your tiles, and lay it on the board.</source>
        <translation>Choisissez une de vos tuiles et posez-la.</translation>
    </message>
    <message>
        <source>Lay your tile on a dotted square.</source>
        <translation>Posez votre tuile sur une case à pastille.</translation>
    </message>
    <message>
        <source>Back to the latest move</source>
        <translation>Revenir au dernier coup</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Piocher plutôt</translation>
    </message>
    <message>
        <source>Turn the tile</source>
        <translation>Tourner la tuile</translation>
    </message>
    <message>
        <source>You have gone back. The result stands, and another move starts a free copy.</source>
        <translation>Vous revoyez un coup précédent. Le résultat est acquis, et un autre coup ouvre une copie libre.</translation>
    </message>
    <message>
        <source>Lay your tile, or draw another and lay that.</source>
        <translation>Posez votre tuile, ou piochez-en une autre et posez-la.</translation>
    </message>
    <message>
        <source>Your tile cannot go there.</source>
        <translation>Votre tuile ne peut pas aller là.</translation>
    </message>
    <message>
        <source>Click it again to lay your tile.</source>
        <translation>Cliquez encore pour poser la tuile.</translation>
    </message>
    <message>
        <source>Try drawing a new tile.</source>
        <translation>Essayez de piocher une tuile.</translation>
    </message>
    <message>
        <source>Try the gold square.</source>
        <translation>Essayez la case dorée.</translation>
    </message>
    <message>
        <source>Turn your tile.</source>
        <translation>Tournez votre tuile.</translation>
    </message>
    <message>
        <source>Click a square.</source>
        <translation>Cliquez sur une case.</translation>
    </message>
    <message>
        <source>Click a dot.</source>
        <translation>Cliquez sur une pastille.</translation>
    </message>
    <message>
        <source>My lines</source>
        <translation>Mes lignes</translation>
    </message>
</context>
<context>
    <name>metro::TutorialPage</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>There is no need to draw here: your own tile will do.</source>
        <translation>Inutile de piocher ici&#xa0;: votre tuile fait l’affaire.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Leave the lessons</source>
        <translation>Quitter les leçons</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Position %1 sur %2</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>It is right not to draw, but there is a better square.</source>
        <translation>Vous avez raison de ne pas piocher, mais il y a une meilleure case.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>It was right to draw. %1 Now lay the new tile.</source>
        <translation>Vous avez eu raison de piocher. %1 Posez maintenant la nouvelle tuile.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictKey</name>
    <message>
        <source>The points missed compare a move with the best one, over all lines.</source>
        <translation>Les points manqués sont l’écart avec le meilleur coup, sur toutes les lignes.</translation>
    </message>
    <message>
        <source>This was the tile in hand. The unseen tiles with a tick would have done better.</source>
        <translation>Voici la tuile en main. Parmi celles pas encore vues, les tuiles cochées auraient fait mieux.</translation>
    </message>
</context>
<context>
    <name>metro::VerdictView</name>
    <message>
        <source>Tile %1 on %2</source>
        <translation>Tuile %1 en %2</translation>
    </message>
</context>
<context>
    <name>metro::WorksPage</name>
    <message>
        <source>The Works, 1898 to 1900</source>
        <translation>Le Chantier, de 1898 à 1900</translation>
    </message>
    <message>
        <source>Sixteen jobs of about ten minutes. Everybody plays on the same side, which is a house rule.</source>
        <translation>Seize missions d’environ dix minutes. Tout le monde joue ensemble, ce qui est une règle maison.</translation>
    </message>
    <message>
        <source>Stars for %1: %2 of %3.</source>
        <translation>Étoiles pour %1&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Board:</source>
        <translation>Plateau&#xa0;:</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Reprendre la mission</translation>
    </message>
    <message>
        <source>Start the job</source>
        <translation>Commencer la mission</translation>
    </message>
    <message>
        <source>Working out the stars…</source>
        <translation>Calcul des étoiles…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) to lay.</source>
        <translation>
            <numerusform>Il y a %n tuile à poser.</numerusform>
            <numerusform>Il y a %n tuiles à poser.</numerusform>
        </translation>
    </message>
</context>
</TS>
