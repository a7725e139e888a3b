#include "ui/dialogs/guest_banner.h"

#include "core/text/narrator.h"
#include "ui/board/table_painter.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"
#include "ui/common/wrapping_row.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace metro {

namespace {

constexpr int mostGuestsShown = 5;
constexpr int mostGroupsShown = 2;
/// In lines of text: the lamp and the title.
constexpr int bannerTitleWidth = 14;

/// One portrait or several that overlap, over a caption. It is lit while it is checked.
class FacesButton : public QToolButton
{
public:
    explicit FacesButton(Players faces)
        : m_faces(std::move(faces))
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override
    {
        const int line = fontMetrics().height();
        const int words = QFontMetrics(captionFont()).horizontalAdvance(caption()) + line / 2;
        return {std::max({facesWidth() + line, line * (m_faces.size() == 1 ? 7 : 10) / 2,
                          std::min(words, 6 * line)}),
                line * 7 / 2};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const int line = fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() ? QPen(theme.brass, 1.5) : QPen(Qt::NoPen));
        if (hasFocus())
            painter.setPen(QPen(isChecked() && !theme.isDark ? theme.accent : theme.onFrame, 3));
        painter.setBrush(isChecked() ? theme.activeRow
                                     : withAlpha(theme.onFrame, underMouse() ? 0.2F : 0.07F));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 0.4 * line, 0.4 * line);
        QRect face((width() - facesWidth()) / 2, line / 5, faceSize(), faceSize());
        for (Seat seat = 0; seat < std::ssize(m_faces); ++seat) {
            paintMedallion(painter, theme, face, faceAt(m_faces, seat));
            face.translate(stride(), 0);
        }
        painter.setFont(captionFont());
        painter.setPen(isChecked() ? theme.text : theme.onFrame);
        painter.drawText(rect().adjusted(0, face.bottom(), 0, -2), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(caption(), Qt::ElideMiddle, width() - 6));
    }

private:
    QString caption() const { return property("caption").toString(); }
    QFont captionFont() const
    {
        return drawingFont(qRound(0.88 * fontInfo().pixelSize()), QFont::Medium);
    }
    int faceSize() const { return fontMetrics().height() * 9 / 4; }
    int stride() const { return faceSize() * (m_faces.size() > 4 ? 2 : 3) / 6; }
    int facesWidth() const
    {
        return faceSize() + (static_cast<int>(m_faces.size()) - 1) * stride();
    }

    Players m_faces;
};

std::vector<Person> peopleToOffer(const People &people)
{
    std::vector<Person> offered;
    for (const Member &member : people.all()) {
        if (member.isSomebody())
            offered.push_back(member.person);
    }
    return offered;
}

} // namespace

GuestBanner::GuestBanner(TablePlan &plan, QWidget *parent)
    : QWidget(parent)
    , m_plan(plan)
    , m_row(new WrappingRow(this))
{
    const int line = fontMetrics().height();
    m_row->setContentsMargins(bannerTitleWidth * line, line / 2, line * 2 / 3, line / 2);
    m_row->setSpacing(line / 5);
    setMinimumHeight(line * 9 / 2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    connect(&plan.people(), &People::changed, this, &GuestBanner::fill);
    followLanguageAndLook(this, [this] { fill(); });
}

std::vector<Players> GuestBanner::groups() const
{
    std::vector<Players> groups;
    QList<QStringList> seen;
    const auto offer = [&](Players players) {
        QStringList members = Company::membersOf(players);
        members.sort();
        const auto isNamed = [](const Player &one) { return !one.computer && !one.name.isEmpty(); };
        if (std::ranges::count_if(players, isNamed) < minPlayers || players.size() > maxPlayers
            || seen.contains(members) || groups.size() == mostGroupsShown)
            return;
        for (Player &player : players) {
            player.team.reset();
            player.headStart = 0;
        }
        seen << members;
        groups.push_back(m_plan.people().upToDate(players));
    };
    Players everybody;
    for (const Person &person : peopleToOffer(m_plan.people()))
        everybody.push_back(person.player());
    offer(everybody);
    for (const Company &company : m_plan.people().companies())
        offer(company.players);
    return groups;
}

QToolButton *GuestBanner::addButton(const char *name, const Players &faces, const QString &text)
{
    auto *button = new FacesButton(faces);
    button->setObjectName(name);
    button->setProperty("caption", text);
    button->setAccessibleName(text);
    m_row->addWidget(button);
    return button;
}

void GuestBanner::addGuest(const Person &person)
{
    QToolButton *button = addButton("guest", {person.player()}, m_plan.people().labelOf(person.id));
    button->setCheckable(true);
    const auto showSeated = [this, button, person] {
        button->setChecked(m_plan.seatOf(person.id) != nobody);
    };
    connect(button, &QToolButton::clicked, this, [this, person] { m_plan.toggle(person); });
    connect(&m_plan, &TablePlan::changed, button, showSeated);
    showSeated();
}

void GuestBanner::addOthers(const std::vector<Person> &people)
{
    QToolButton *button =
        addButton("otherGuests", {people[0].player(), people[1].player()}, tr("Others…"));
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    for (const Person &person : people) {
        QAction *entry =
            menu->addAction(medallion(Theme::current(), 64, 1, faceOf(person.player())),
                            withoutMnemonics(m_plan.people().labelOf(person.id)), this,
                            [this, person] { m_plan.toggle(person); });
        entry->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, entry,
                [this, entry, person] { entry->setChecked(m_plan.seatOf(person.id) != nobody); });
    }
}

void GuestBanner::fill()
{
    while (const QLayoutItem *item = m_row->takeAt(0)) {
        const QWidget *widget = item->widget();
        delete item;
        delete widget;
    }
    setAccessibleName(tr("Who is playing?"));
    m_row->addStretch();
    const std::vector<Person> people = peopleToOffer(m_plan.people());
    const auto rest =
        people.size() > mostGuestsShown + 1 ? people.begin() + mostGuestsShown : people.end();
    std::for_each(people.begin(), rest, [this](const Person &person) { addGuest(person); });
    if (rest != people.end())
        addOthers({rest, people.end()});
    for (const Players &group : groups()) {
        QToolButton *button =
            addButton("group", group, tr("These %n", nullptr, static_cast<int>(group.size())));
        button->setAccessibleName(Narrator(group).names(Setup{group, {}}.seating().seats()));
        connect(button, &QToolButton::clicked, this, [this, group] { m_plan.seatAll(group); });
    }
    update();
}

void GuestBanner::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const qreal line = fontMetrics().height();
    const int size = fontInfo().pixelSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.frame);
    painter.drawRoundedRect(rect(), 0.7 * line, 0.7 * line);
    painter.setPen(QPen(theme.brass, line / 18));
    painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5), line / 2, line / 2);
    drawFittedText(
        painter, {3.8 * line, 0.4 * line, (bannerTitleWidth - 3.8) * line, 3.7 * line},
        accessibleName(),
        {theme.isPlain ? drawingFont(size * 3 / 2) : headingFont(size * 13 / 8), theme.brass});
    if (peopleToOffer(m_plan.people()).empty()) {
        drawFittedText(painter, QRectF(rect()).adjusted(bannerTitleWidth * line, 0, -1.2 * line, 0),
                       tr("Type your names below. Next time, your portraits will be waiting here."),
                       {drawingFont(size, QFont::Normal), theme.onFrame, Qt::AlignRight});
    }
    if (theme.isPlain)
        return;
    painter.scale(line / 30, line / 30);
    paintLamp(painter, theme, {62, 52}, 0);
}

} // namespace metro

#include "moc_guest_banner.cpp"
