#include "ui/panels/first_note_panel.h"

#include "core/text/languages.h"
#include "core/text/table_text.h"
#include "ui/common/buttons.h"
#include "ui/common/emblem.h"
#include "ui/common/fitted_label.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>

namespace metro {

FirstNotePanel::FirstNotePanel(BoardView &board, FirstGameGuide &guide, QWidget *parent)
    : NoteCard(parent)
{
    auto *emblem = new QLabel;
    auto *words = new FittedLabel(FittedLabel::Face::Text, 3);
    words->setObjectName("firstNote");
    QPushButton *dismiss = panelButton("gotIt");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *layout = new WrappingRow(this);
    layout->addWidget(emblem);
    layout->add(words, 1, 10);
    layout->addWidget(dismiss);

    const auto refresh = [=, this, &guide, &turn = board.turn()] {
        // A child reads it on the turn card.
        setVisible(guide.note() && !turn.reader().isChild());
        if (!guide.note())
            return;
        const InLanguage theirs(turn.reader().language);
        const Position &position = turn.table().position();
        const Colour colour = position.seating().colourOf(position.turn());
        const int line = fontMetrics().height();
        layout->setContentsMargins(line * 3 / 4, line / 3, line * 3 / 4, line / 3);
        emblem->setPixmap(emblemIcon(Theme::current(), colour)
                              .pixmap(QSize(3, 3) * line / 2, devicePixelRatio()));
        words->setInk(Theme::current().text);
        words->setLarge(turn.reader().hasLargeText);
        words->setText(TableText::firstNote(*guide.note(), colour));
        dismiss->setFont(scaledFont(font(), turn.reader().textScale()));
        dismiss->setText(tr("Got it"));
    };
    connect(dismiss, &QPushButton::clicked, &guide, &FirstGameGuide::dismiss);
    connect(dismiss, &QPushButton::clicked, &board, qOverload<>(&QWidget::setFocus));
    connect(&guide, &FirstGameGuide::changed, this, [=, this, &guide] {
        refresh();
        if (guide.note())
            speak(this, words->text());
    });
    connect(&board.turn(), &TurnController::viewersChanged, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_first_note_panel.cpp"
