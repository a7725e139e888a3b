#pragma once

#include <QPushButton>

namespace metro {

/// A button of the home screen in two lines. It is a cardboard ticket, or with an icon a small
/// card.
class TicketButton : public QPushButton
{
    Q_OBJECT

public:
    explicit TicketButton(const char *name);

    void setTexts(const QString &title, const QString &sentence);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QString m_sentence;
};

} // namespace metro
