#pragma once

#include "core/game/viewer.h"
#include "core/model/public_table.h"
#include "core/rules/route.h"

#include <QWidget>

namespace metro {

/// What the previewed tile would do: a row for each line. It makes do with whatever room it gets.
class EffectList : public QWidget
{
    Q_OBJECT

public:
    explicit EffectList(const PublicTable &table, QWidget *parent = nullptr);

    void setChanges(const std::vector<LineChange> &changes, const Viewer &reader);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString subjectOf(const LineChange &change) const;
    static QString outcomeOf(const LineChange &change, bool isBrief);

    const PublicTable &m_table;
    std::vector<LineChange> m_changes;
    Viewer m_reader;
};

} // namespace metro
