#include "ui/dialogs/rules_dialog.h"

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

constexpr int pictureWidth = 190;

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

QString figures(std::initializer_list<std::pair<RulePicture, QString>> captioned)
{
    QString html = u"<table cellspacing='8'><tr>"_s;
    for (const auto &[picture, caption] : captioned) {
        html += u"<td width='%1'><img src='%2' width='%1' height='%1'><br><i>%3</i></td>"_s.arg(
            QString::number(pictureWidth), addressOf(picture), caption.toHtmlEscaped());
    }
    return html + u"</tr></table>"_s;
}

} // namespace

RulesDialog::RulesDialog(QWidget *parent)
    : QDialog(parent)
{
    auto *browser = new QTextBrowser;
    browser->document()->setDocumentMargin(16);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(browser);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Close));
    resizeInLines(this, {40, 31});
    followLanguageAndLook(this, [this, browser] {
        setWindowTitle(tr("Rules of Metro"));
        for (const RulePicture picture :
             {RulePicture::Legal, RulePicture::NotTouching, RulePicture::ShortLine,
              RulePicture::CrossedTwice, RulePicture::Doubled}) {
            browser->document()->addResource(
                QTextDocument::ImageResource, QUrl(addressOf(picture)),
                rulePicture(picture, Theme::current(), qRound(pictureWidth * devicePixelRatio())));
        }
        browser->setHtml(html());
    });
}

QString RulesDialog::html()
{
    return section(tr("The aim"),
                   {tr("Two to six players build one metro network together. Each wants their own "
                       "lines to be long and everybody else’s short.")})
           + section(tr("Setting up"),
                     {tr("There are 32 stations round the board. Your overview card shows which "
                         "are yours, and each of them has one of your trains. With three, five or "
                         "six players, stations 16 and 17 belong to nobody."),
                      tr("The 60 tiles are shuffled. Everybody gets one and keeps it secret, and "
                         "the rest form the pile.")})
           + section(tr("Turn order"),
                     {tr("The box lets the youngest start. You can also pick somebody, or draw "
                         "lots. The turn then goes down the list of players, and round again."),
                      tr("Your seat fixes your stations and your turn. Your colour is only for "
                         "looks. In a series the seats move on after each game, so that somebody "
                         "else starts, and the scores add up.")})
           + section(tr("Your turn"),
                     {tr("Lay your tile, then take a new one while the pile lasts. Or draw the top "
                         "tile of the pile: you must then lay that one, and you keep your own. "
                         "Nobody ever passes."),
                      tr("A tile goes on an empty square with its red arrow pointing up. It must "
                         "lie along the edge of the board or share a side with another tile. A "
                         "corner is not enough, and neither is the central station. You may "
                         "lengthen or finish anybody’s line."),
                      tr("A tile may not make a short line: one that runs from a departure to an "
                         "arrival across that tile alone. As a last resort, a tile that has no "
                         "other place may do so.")})
           + figures(
               {{RulePicture::Legal, tr("Allowed: the tile shares a side with another.")},
                {RulePicture::NotTouching, tr("Refused: only the corners meet.")},
                {RulePicture::ShortLine, tr("Refused: the Wagram line would be a short line.")}})
           + section(tr("Scoring"),
                     {tr("A line starts at its station’s departure and follows the track. It is "
                         "finished when it reaches the arrival of any station, or the central "
                         "station. Its train then leaves the board."),
                      tr("The owner scores one point for each passage across a tile, whoever laid "
                         "it. A tile that is crossed twice counts twice. A line that ends at the "
                         "central station scores double.")})
           + figures({{RulePicture::CrossedTwice, tr("Two tiles, three passages: 3 points.")},
                      {RulePicture::Doubled, tr("Three passages to the centre: 6 points.")}})
           + section(tr("The end"), {tr("The game ends when the last train has left the board. The "
                                        "highest score wins, and players who tie share the win.")})
           + section(
               tr("Variants"),
               {tr("Rotation: the arrow does not matter, and a tile may be laid any way round."),
                tr("Two or three tiles in hand: you may lay any one of them. Drawing works as "
                   "before."),
                tr("Short lines: you can agree that a drawn tile may always make one, or that any "
                   "tile may."),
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
