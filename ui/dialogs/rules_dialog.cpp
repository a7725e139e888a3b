#include "ui/dialogs/rules_dialog.h"

#include "core/text/job_text.h"
#include "core/text/narrator.h"

namespace metro {

RulesDialog::RulesDialog(const PublicTable &table, const Viewer &reader, QWidget *parent)
    : ReferenceDialog(reader, parent)
{
    setContents([this, &table] {
        setWindowTitle(tr("Rules of Metro"));
        if (const std::optional<Job> &job = table.job()) {
            addSection(tr("This job (house rule)"),
                       {tr("Everybody plays on one side, with open tiles, and nobody owns a line. "
                           "Tiles are laid and lines are counted as in the rules below."),
                        JobText(*job).task()});
        }
        addRules(table.position().rules());
    });
    connect(&table, &PublicTable::loaded, this, &RulesDialog::rewrite);
}

void RulesDialog::addSection(const QString &title, const QStringList &paragraphs)
{
    addHeading(title);
    addParagraphs(paragraphs);
}

ReferenceDialog::Entry RulesDialog::figure(RulePicture picture, const Rules &rules,
                                           const QString &caption) const
{
    QPixmap pixmap = QPixmap::fromImage(
        rulePicture(picture, rules, Theme::current(), qRound(11 * line() * devicePixelRatio())));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    return {caption, pixmap};
}

QString RulesDialog::shortLineRule(ShortLines shortLines)
{
    const QString meaning =
        tr("A short line runs from a departure to an arrival across one tile alone.") + u' ';
    switch (shortLines) {
    case ShortLines::LastResort:
        return meaning
               + tr("You may make one only as a last resort, when your tile fits nowhere else.");
    case ShortLines::DrawnTile:
        return meaning
               + tr("In this game a tile that you have just drawn may make one. Any other tile may "
                    "only as a last resort, when it fits nowhere else.");
    case ShortLines::Allowed: break;
    }
    return meaning + tr("In this game that is allowed.");
}

void RulesDialog::addTurn(const Rules &rules)
{
    const QString laying =
        rules.handSize > 1
            ? tr("Lay any one of your tiles, then take a new one while the pile lasts.")
            : tr("Lay your tile, then take a new one while the pile lasts.");
    const QString turning = rules.rotation
                                ? tr("In this game you may turn a tile any way round.")
                                : tr("A tile cannot be turned: its red arrow points up.");
    addSection(tr("On your turn"),
               {laying + u' '
                    + tr("Or draw the top tile of the pile: you must then lay that one, and "
                         "you keep your own. Nobody ever passes."),
                turning + u' '
                    + tr("It goes on an empty square along the edge of the board, or shares a "
                         "side with another tile. A corner is not enough, and neither is the "
                         "central station. You may lengthen or finish anybody’s line."),
                shortLineRule(rules.shortLines)});
    addEntries(
        {figure(RulePicture::Legal, rules, tr("Allowed: the tile shares a side with another.")),
         figure(RulePicture::NotTouching, rules, tr("Refused: only the corners meet.")),
         figure(RulePicture::ShortLine, rules,
                rules.shortLines == ShortLines::Allowed
                    ? tr("Allowed: the Wagram line is a short line.")
                    : tr("Refused: the Wagram line would be a short line."))});
}

void RulesDialog::addRules(const Rules &rules)
{
    addSection(tr("The aim"),
               {tr("Two to six players build one metro network together. Each wants their own "
                   "lines to be long and everybody else’s short."),
                tr("The rules of this game: %1.").arg(Narrator::variants(rules))});
    addSection(tr("Setting up"),
               {tr("There are 32 stations round the board. Those in your colour are yours, "
                   "and each has one of your trains. With three, five or six players, "
                   "stations 16 and 17 belong to nobody."),
                tr("The 60 tiles are shuffled. Everybody gets %n of them, and the rest form "
                   "the pile.",
                   nullptr, rules.handSize)});
    addSection(tr("Turn order"),
               {tr("The youngest starts. You can also pick somebody, or draw lots. The turn "
                   "then goes down the list of players, and round again."),
                tr("Your seat fixes your stations and your turn. Your colour is only for "
                   "looks. In a series the seats move on after each game, so that somebody "
                   "else starts, and the scores add up.")});
    addTurn(rules);
    addSection(tr("Scoring"),
               {tr("A line starts at its station’s departure and follows the track. It is "
                   "finished when it reaches the arrival of any station, or the central "
                   "station. Its train then leaves the board."),
                tr("The owner scores one point for each passage across a tile, whoever laid "
                   "it. A tile that is crossed twice counts twice. A line that ends at the "
                   "central station scores double.")});
    addEntries(
        {figure(RulePicture::CrossedTwice, rules, tr("Two tiles, three passages: 3 points.")),
         figure(RulePicture::Doubled, rules, tr("Three passages to the centre: 6 points."))});
    addSection(tr("The end"), {tr("The game ends when the last train has left the board. The "
                                  "highest score wins, and players who tie share the win.")});
    addSection(tr("Variants"),
               {tr("Turning tiles: the arrow does not matter, and a tile may be laid any way "
                   "round."),
                tr("Two or three tiles in hand: you may lay any one of them. Drawing works as "
                   "before."),
                tr("French rules: a tile that has just been drawn may make a short line. Dutch "
                   "rules: any tile may."),
                tr("All variants can be combined. Choose them when you start a game.")});
    addSection(tr("Teams (house rule)"),
               {tr("Four can play as two pairs, and six as three pairs or two threes. The "
                   "teams take the seats in turn. Partners keep their own lines, and their "
                   "tiles stay secret from each other. Their scores are added, and the team "
                   "with the highest total wins.")});
    addSection(tr("Head start (house rule)"),
               {tr("Anybody can be given up to 200 points before the game. They count from "
                   "the first move, also for a team, and everybody can see them. Metro "
                   "suggests a head start from the ratings or from your earlier games "
                   "together.")});
    addSection(
        tr("Short game (house rule)"),
        {tr("The game starts with 24 tiles laid, or 25 for five players. Their points count.")});
}

} // namespace metro

#include "moc_rules_dialog.cpp"
