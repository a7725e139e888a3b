#include "ui/dialogs/welcome_dialog.h"

#include "ui/panels/icons.h"
#include "ui/panels/widgets.h"

#include <QCommandLinkButton>
#include <QVBoxLayout>

namespace metro {

WelcomeDialog::WelcomeDialog(QWidget *parent)
    : QDialog(parent)
{
    QLabel *title = titleLabel();
    QLabel *summary = plainLabel();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 18, 22, 18);
    layout->addWidget(title);
    layout->addWidget(summary);
    layout->addSpacing(6);
    const auto addChoice = [&](const char *name, const char *icon) {
        auto *button = new QCommandLinkButton;
        button->setObjectName(name);
        button->setIcon(vectorIcon(icon));
        button->setMinimumWidth(fontMetrics().averageCharWidth() * 62);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        return button;
    };
    QCommandLinkButton *play = addChoice("playNow", "play");
    QCommandLinkButton *learn = addChoice("learn", "hint");
    QCommandLinkButton *setUp = addChoice("setUp", "new");
    play->setDefault(true);
    connect(learn, &QPushButton::clicked, this, &WelcomeDialog::tutorialWanted);
    connect(setUp, &QPushButton::clicked, this, &WelcomeDialog::setupWanted);

    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Welcome"));
        title->setText(tr("Welcome to Metro"));
        summary->setText(tr("Lay track to make your own lines long and your rivals’ short."));
        play->setText(tr("Play against the computer"));
        play->setDescription(tr("A gentle opponent, and you move first"));
        learn->setText(tr("Learn in five minutes"));
        learn->setDescription(tr("Short lessons on the board"));
        setUp->setText(tr("Set up a game"));
        setUp->setDescription(tr("Two to six people or computers"));
    });
}

} // namespace metro
