#include "ui/study/study_page.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>

namespace metro {

StudyPage::StudyPage(std::unique_ptr<PlayableTable> model, const Preferences &preferences,
                     QWidget *parent)
    : Page(parent)
    , m_model(std::move(model))
    , m_turn(*m_model)
    , m_table(new TableWidget(m_turn, preferences))
{
    m_turn.setHands(TurnController::Hands::MoversOnly);
    m_table->announcer().setQuiet(true);
    m_table->board().speakColours();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_table);
    setFirstFocus(m_table);
    connect(&m_table->board(), &BoardView::asked, this, [this](BoardView::Question question) {
        if (question == BoardView::Question::LastMoves)
            emit taskWanted();
    });
}

// The views refer to the model, so they go first.
StudyPage::~StudyPage()
{
    delete m_table;
}

Card *StudyPage::addGuide(const QList<QWidget *> &parts, const QList<QPushButton *> &buttons,
                          TableWidget::Group group)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (QWidget *part : parts)
        layout->addWidget(part);
    auto *row = new WrappingRow;
    for (QPushButton *button : buttons)
        row->add(button, 1);
    layout->addLayout(row);
    m_table->addCard(card, group);
    return card;
}

} // namespace metro

#include "moc_study_page.cpp"
