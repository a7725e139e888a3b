#include "ui/dialogs/players_editor.h"

#include "core/text/narrator.h"
#include "ui/common/emblem.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace metro {

namespace {

/// QLineEdit::setMaxLength() would count an emoji twice, and could cut one in half.
class NameValidator : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &name, int &cursor) const override
    {
        const QList<uint> characters = name.normalized(QString::NormalizationForm_C).toUcs4();
        if (characters.size() > maxNameLength) {
            const std::u32string kept(characters.begin(), characters.begin() + maxNameLength);
            name = QString::fromStdU32String(kept);
            cursor = std::min(cursor, static_cast<int>(name.size()));
        }
        return Acceptable;
    }
};

} // namespace

PlayersEditor::PlayersEditor(const Players &players, QWidget *parent)
    : QWidget(parent)
    , m_given(players)
{
    m_given.resize(maxPlayers);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setColumnStretch(1, 1);
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Player &player = m_given[seat];
        const Row &row = m_rows[seat] = {new QLabel, new QLineEdit(player.name), new QComboBox};
        row.name->setObjectName(QStringLiteral("name%1").arg(seat));
        row.name->setValidator(new NameValidator(row.name));
        row.name->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
        row.kind->setObjectName(QStringLiteral("kind%1").arg(seat));
        row.kind->addItems(QStringList(1 + allLevels.size()));
        row.kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row.kind->setCurrentIndex(player.computer ? 1 + static_cast<int>(*player.computer) : 0);
        layout->addWidget(row.emblem, seat, 0);
        layout->addWidget(row.name, seat, 1);
        layout->addWidget(row.kind, seat, 2);
        connect(row.kind, &QComboBox::currentIndexChanged, this, &PlayersEditor::retranslate);
    }
    setCount(static_cast<int>(players.size()));
    keepTranslated(this, [this] { retranslate(); });
}

void PlayersEditor::setCount(int count)
{
    m_count = count;
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Row &row = m_rows[seat];
        for (QWidget *widget : std::initializer_list<QWidget *>{row.emblem, row.name, row.kind})
            widget->setVisible(seat < count);
    }
}

Player PlayersEditor::playerAt(Seat seat) const
{
    const int kind = m_rows[seat].kind->currentIndex();
    const QString name = m_rows[seat].name->text();
    // Another name is another person.
    return {name, kind > 0 ? std::optional(allLevels[kind - 1]) : std::nullopt,
            name == m_given[seat].name ? m_given[seat].person : QString()};
}

Players PlayersEditor::players() const
{
    Players players;
    for (Seat seat = 0; seat < m_count; ++seat)
        players.push_back(playerAt(seat));
    return players;
}

void PlayersEditor::retranslate()
{
    for (Seat seat = 0; seat < maxPlayers; ++seat) {
        const Row &row = m_rows[seat];
        row.emblem->setPixmap(
            emblemIcon(Theme::of(palette()), Seating(maxPlayers).colourOf(seat))
                .pixmap(QSize(4, 4) * fontMetrics().height() / 3, devicePixelRatio()));
        row.name->setPlaceholderText(Narrator::nameOf({{}, playerAt(seat).computer}, seat));
        row.name->setAccessibleName(tr("Name of player %1").arg(seat + 1));
        row.kind->setAccessibleName(tr("Who plays seat %1").arg(seat + 1));
        row.kind->setItemText(0, tr("Person"));
        for (const Level level : allLevels)
            row.kind->setItemText(1 + static_cast<int>(level),
                                  tr("Computer: %1").arg(Narrator::levelName(level)));
    }
}

} // namespace metro
