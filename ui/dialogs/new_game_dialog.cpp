#include "ui/dialogs/new_game_dialog.h"

#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"
#include "ui/common/speech.h"
#include "ui/dialogs/guest_banner.h"
#include "ui/dialogs/players_editor.h"

#include <QBoxLayout>

namespace metro {

NewGameDialog::NewGameDialog(TablePlan &plan, const Setup &last, const Preferences &preferences,
                             QWidget *parent)
    : QDialog(parent)
    , m_choices(new TableChoices(plan, last, preferences.isOn(settings::openHands)))
    , m_resume(panelButton("resumeSeries"))
    , m_note(new FittedLabel(FittedLabel::Face::Text, 1.9))
{
    QDialogButtonBox *buttons = dialogButtons(this, QDialogButtonBox::NoButton);
    QPushButton *start = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    // Qt 6.4 would leave it out of the order of Tab if it were there first.
    buttons->addButton(QDialogButtonBox::Cancel);
    start->setObjectName("start");
    start->setFont(boldFont());
    start->setMinimumWidth(8 * fontMetrics().height());
    m_note->setObjectName("explanation");
    m_resume->hide();

    auto *editor = new PlayersEditor(plan, preferences);
    auto *body = new QVBoxLayout;
    body->addWidget(new GuestBanner(plan));
    body->addWidget(editor);
    body->addWidget(m_choices);

    auto *foot = new QHBoxLayout;
    foot->addWidget(m_resume);
    foot->addWidget(m_note, 1);
    foot->addWidget(buttons);

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addLayout(foot);

    start->setDefault(true);
    // Or the blue of the default button would wander with the focus.
    const QList<QPushButton *> others = findChildren<QPushButton *>();
    for (QPushButton *button : others)
        button->setAutoDefault(buttons->isAncestorOf(button));

    const Players &players = plan.players();
    const auto nameless = std::ranges::find_if(
        players, [](const Player &player) { return !player.computer && player.name.isEmpty(); });
    if (nameless != players.end())
        editor->focusOn(static_cast<Seat>(nameless - players.begin()), SeatCard::Control::Name);
    else
        start->setFocus();

    connect(m_resume, &QPushButton::clicked, this, [this] { done(resumesSeries); });
    connect(editor, &PlayersEditor::filled, start, qOverload<>(&QWidget::setFocus));
    connect(&editor->details(), &SeatDetails::explained, this, &NewGameDialog::explain);
    connect(m_choices, &TableChoices::explained, this, &NewGameDialog::explain);
    followLanguageAndLook(this, [this, start] {
        setWindowTitle(tr("New Game"));
        start->setText(tr("&Start"));
        m_resume->setText(tr("Resume the series"));
        m_note->clear();
    });
}

void NewGameDialog::offerToResume(const QString &standing)
{
    m_note->setText(standing);
    m_resume->setAccessibleDescription(standing);
    m_resume->show();
}

void NewGameDialog::explain(const QString &text)
{
    if (text != m_note->text())
        speak(this, text);
    m_note->setText(text);
}

} // namespace metro

#include "moc_new_game_dialog.cpp"
