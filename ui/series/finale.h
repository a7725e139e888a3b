#pragma once

#include "core/progress/series.h"

#include <QWidget>

namespace metro {

class Podium;

/// The end of a series: the best on a podium, and a compliment for everybody.
class Finale : public QWidget
{
    Q_OBJECT

public:
    explicit Finale(QWidget *parent = nullptr);

    /// Requires a finished game.
    void display(const Series &series);

private:
    Podium *m_podium;
    QWidget *m_compliments;
};

} // namespace metro
