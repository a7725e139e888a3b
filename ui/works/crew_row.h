#pragma once

#include "core/model/people.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"

class QMenu;

namespace metro {

/// Who is in the crew, in turn order. A click takes a member out, and the last button adds one.
class CrewRow : public QWidget
{
    Q_OBJECT

public:
    /// The crew is the current person alone, unless anybody of @p ids still exists.
    CrewRow(People &people, QStringList ids, QWidget *parent = nullptr);

    Players crew() const;

signals:
    void changed();

private:
    /// Whoever is chosen joins the crew, or @p replaces it.
    void fillMenu(QMenu &menu, bool replaces);
    void take(const QString &id, bool replaces);
    void addNewPerson(bool replaces);
    void refresh();

    People &m_people;
    QStringList m_ids;
    /// For the button of the only member, who cannot be taken out.
    QMenu *m_swap;
    QLabel *m_label = new QLabel;
    std::vector<QPushButton *> m_members;
    QPushButton *m_add = panelButton("addToCrew");
};

} // namespace metro
