#pragma once

#include "core/progress/practice.h"

#include <QObject>

namespace metro {

class Library;
class People;
class Progress;

/// The current person's practice for today, kept up to date for as long as a page shows it.
class DueMistakes : public QObject
{
    Q_OBJECT

public:
    DueMistakes(Library &library, const People &people, const Progress &progress);

    const Practice &practice() const { return m_practice; }

signals:
    void changed();

private:
    Practice m_practice;
};

} // namespace metro
