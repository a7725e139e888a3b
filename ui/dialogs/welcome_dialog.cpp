#include "ui/dialogs/welcome_dialog.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace metro {

WelcomeDialog::WelcomeDialog(QWidget *parent)
    : QDialog(parent)
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({72, 72}, devicePixelRatio()));
    QLabel *title = titleLabel();
    QLabel *summary = plainLabel();
    summary->setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    auto *layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(22, 20, 22, 20);
    layout->setHorizontalSpacing(16);
    layout->addWidget(logo, 0, 0, 2, 1);
    layout->addWidget(title, 0, 1);
    layout->addWidget(summary, 1, 1, Qt::AlignTop);
    layout->setRowMinimumHeight(2, 8);

    auto *play = primaryButton("playNow");
    QPushButton *learn = panelButton("learn");
    QPushButton *setUp = panelButton("setUp");
    for (QPushButton *button : std::initializer_list<QPushButton *>{play, learn, setUp}) {
        button->setMinimumHeight(fontMetrics().height() + 24);
        layout->addWidget(button, layout->rowCount(), 0, 1, 2);
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    }
    play->setDefault(true);
    connect(learn, &QPushButton::clicked, this, &WelcomeDialog::tutorialWanted);
    connect(setUp, &QPushButton::clicked, this, &WelcomeDialog::setupWanted);

    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Welcome"));
        title->setText(tr("Welcome to Metro"));
        summary->setText(tr("Lay track to make your own lines long and your rivals’ short."));
        play->setText(tr("Play against a gentle computer"));
        learn->setText(tr("Learn in five minutes"));
        setUp->setText(tr("Set up a game for two to six"));
    });
}

} // namespace metro
