#include "ui/dialogs/rules_dialog.h"

#include "core/text/narrator.h"
#include "ui/common/buttons.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"
#include "ui/dialogs/rule_pictures.h"

#include <QTextBrowser>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString addressOf(RulePicture picture)
{
    return u"picture%1"_s.arg(static_cast<int>(picture));
}

QString section(const QString &title, const QStringList &paragraphs)
{
    QString html = u"<h2 style=\"font-family:'%1'\">%2</h2>"_s.arg(headingFont(1).family(),
                                                                   title.toHtmlEscaped());
    for (const QString &paragraph : paragraphs)
        html += u"<p>%1</p>"_s.arg(paragraph.toHtmlEscaped());
    return html;
}

QString figures(int pictureWidth, std::initializer_list<std::pair<RulePicture, QString>> captioned)
{
    QString html = u"<table cellspacing='8'><tr>"_s;
    for (const auto &[picture, caption] : captioned) {
        html += u"<td width='%1'><img src='%2' width='%1' height='%1'><br><i>%3</i></td>"_s.arg(
            QString::number(pictureWidth), addressOf(picture), caption.toHtmlEscaped());
    }
    return html + u"</tr></table>"_s;
}

} // namespace

RulesDialog::RulesDialog(const PublicTable &table, QWidget *parent)
    : QDialog(parent)
{
    auto *browser = new QTextBrowser;
    browser->document()->setDocumentMargin(16);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(browser);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Close));
    resizeInLines(this, {44, 31});

    const auto refresh = [this, browser, &table] {
        // Three pictures share a row, beside the margins and the scroll bar.
        const int pictureWidth = std::max(width() - 130, 300) / 3;
        const Rules &rules = table.position().rules();
        setWindowTitle(tr("Rules of Metro"));
        for (const RulePicture picture :
             {RulePicture::Legal, RulePicture::NotTouching, RulePicture::ShortLine,
              RulePicture::CrossedTwice, RulePicture::Doubled}) {
            browser->document()->addResource(
                QTextDocument::ImageResource, QUrl(addressOf(picture)),
                rulePicture(picture, rules, Theme::current(),
                            qRound(pictureWidth * devicePixelRatio())));
        }
        browser->setHtml(html(rules, pictureWidth));
    };
    connect(&table, &PublicTable::loaded, this, refresh);
    followLanguageAndLook(this, refresh);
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

QString RulesDialog::turnSection(const Rules &rules, int pictureWidth)
{
    const QString laying =
        rules.handSize > 1
            ? tr("Lay any one of your tiles, then take a new one while the pile lasts.")
            : tr("Lay your tile, then take a new one while the pile lasts.");
    const QString turning = rules.rotation
                                ? tr("In this game you may turn a tile any way round.")
                                : tr("A tile cannot be turned: its red arrow points up.");
    return section(tr("On your turn"),
                   {laying + u' '
                        + tr("Or draw the top tile of the pile: you must then lay that one, and "
                             "you keep your own. Nobody ever passes."),
                    turning + u' '
                        + tr("It goes on an empty square along the edge of the board, or shares a "
                             "side with another tile. A corner is not enough, and neither is the "
                             "central station. You may lengthen or finish anybody’s line."),
                    shortLineRule(rules.shortLines)})
           + figures(pictureWidth,
                     {{RulePicture::Legal, tr("Allowed: the tile shares a side with another.")},
                      {RulePicture::NotTouching, tr("Refused: only the corners meet.")},
                      {RulePicture::ShortLine,
                       rules.shortLines == ShortLines::Allowed
                           ? tr("Allowed: the Wagram line is a short line.")
                           : tr("Refused: the Wagram line would be a short line.")}});
}

QString RulesDialog::html(const Rules &rules, int pictureWidth)
{
    return section(tr("The aim"),
                   {tr("Two to six players build one metro network together. Each wants their own "
                       "lines to be long and everybody else’s short."),
                    tr("The rules of this game: %1.").arg(Narrator::variants(rules))})
           + section(tr("Setting up"),
                     {tr("There are 32 stations round the board. Those in your colour are yours, "
                         "and each has one of your trains. With three, five or six players, "
                         "stations 16 and 17 belong to nobody."),
                      tr("The 60 tiles are shuffled. Everybody gets %n of them, and the rest form "
                         "the pile.",
                         nullptr, rules.handSize)})
           + section(tr("Turn order"),
                     {tr("The youngest starts. You can also pick somebody, or draw lots. The turn "
                         "then goes down the list of players, and round again."),
                      tr("Your seat fixes your stations and your turn. Your colour is only for "
                         "looks. In a series the seats move on after each game, so that somebody "
                         "else starts, and the scores add up.")})
           + turnSection(rules, pictureWidth)
           + section(tr("Scoring"),
                     {tr("A line starts at its station’s departure and follows the track. It is "
                         "finished when it reaches the arrival of any station, or the central "
                         "station. Its train then leaves the board."),
                      tr("The owner scores one point for each passage across a tile, whoever laid "
                         "it. A tile that is crossed twice counts twice. A line that ends at the "
                         "central station scores double.")})
           + figures(pictureWidth,
                     {{RulePicture::CrossedTwice, tr("Two tiles, three passages: 3 points.")},
                      {RulePicture::Doubled, tr("Three passages to the centre: 6 points.")}})
           + section(tr("The end"), {tr("The game ends when the last train has left the board. The "
                                        "highest score wins, and players who tie share the win.")})
           + section(
               tr("Variants"),
               {tr("Turning tiles: the arrow does not matter, and a tile may be laid any way "
                   "round."),
                tr("Two or three tiles in hand: you may lay any one of them. Drawing works as "
                   "before."),
                tr("French rules: a tile that has just been drawn may make a short line. Dutch "
                   "rules: any tile may."),
                tr("All variants can be combined. Choose them when you start a game.")})
           + section(tr("Teams (house rule)"),
                     {tr("Four can play as two pairs, and six as three pairs or two threes. The "
                         "teams take the seats in turn. Partners keep their own lines, and their "
                         "tiles stay secret from each other. Their scores are added, and the team "
                         "with the highest total wins.")})
           + section(tr("Head start (house rule)"),
                     {tr("Anybody can be given up to 200 points before the game. They count from "
                         "the first move, also for a team, and everybody can see them. Metro "
                         "suggests a head start from the ratings or from your earlier games "
                         "together.")});
}

} // namespace metro
