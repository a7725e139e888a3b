#pragma once

#include "core/model/table_talk.h"

#include <QWidget>

class QLabel;

namespace metro {

/// A character's portrait, and what they say in a bubble.
class RemarkView : public QWidget
{
    Q_OBJECT

public:
    explicit RemarkView(QWidget *parent = nullptr);

    /// Also has a screen reader say it, if it is new.
    void display(const PublicTable &table, const TableTalk::Remark &remark);
    /// For somebody who has no seat. It is not spoken.
    void display(Level character, const QString &words);

protected:
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void setBubble(const QString &name, int face, std::optional<Colour> colour,
                   const QString &words);

    QLabel *m_face;
    QLabel *m_words;
    std::optional<TableTalk::Remark> m_spoken;
};

} // namespace metro
