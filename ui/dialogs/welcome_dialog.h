#pragma once

#include <QDialog>

namespace metro {

/// Shown at the first start, over a game against a beginner that is ready to play.
class WelcomeDialog : public QDialog
{
    Q_OBJECT

public:
    explicit WelcomeDialog(QWidget *parent);

signals:
    void tutorialWanted();
    void setupWanted();
};

} // namespace metro
