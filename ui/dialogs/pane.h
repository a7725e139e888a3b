#pragma once

#include "core/model/table_plan.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace metro {

/// A group of choices under the seats.
class Pane : public QWidget
{
    Q_OBJECT

public:
    /// A few words for each choice that is not the usual one.
    virtual QStringList summary() const { return {}; }

signals:
    /// Sent for the choices that the plan does not hold.
    void changed();

protected:
    /// Calls @p refresh now, and after any change of the pane, of @p plan or of the language.
    void keepFresh(const TablePlan &plan, const std::function<void()> &refresh);

    /// A row of a form.
    struct Field {
        void setTexts(const QString &title, const QString &sentence) const;

        QLabel *label;
        QLabel *note;
    };
    /// Adds @p control to @p form, between a label and a note that explains it.
    Field addField(QGridLayout &form, QWidget *control, QWidget *extra = nullptr) const;
    QGridLayout &createForm();
    /// With @p count entries that have no text yet. It sends changed().
    QComboBox *createChoice(const char *name, int count, int current) const;
    static void setEntries(QComboBox &box, const QStringList &texts);
    /// Text that never changes the size of the dialog.
    static QLabel *createNote(qreal lines = 1.6);
};

} // namespace metro
