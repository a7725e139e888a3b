#pragma once

#include <QLayout>

namespace metro {

/// A row that goes on in further rows when it has too little width, as it has with large text. Qt
/// has no such layout.
class WrappingRow : public QLayout
{
public:
    explicit WrappingRow(QWidget *parent = nullptr);
    ~WrappingRow() override;
    Q_DISABLE_COPY_MOVE(WrappingRow)

    /// Spare width is shared by @p stretch. A part with a stretch moves to the next row if it
    /// cannot be as wide as these @p lines of text are high, and any other if it cannot have its
    /// size hint.
    void add(QWidget *part, int stretch = 0, int lines = 0);
    void add(QLayout *part, int stretch = 0, int lines = 0);
    void addStretch();

    void addItem(QLayoutItem *item) override { m_parts.append({item}); }
    int count() const override { return static_cast<int>(m_parts.size()); }
    QLayoutItem *itemAt(int index) const override { return m_parts.value(index).item; }
    QLayoutItem *takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    Qt::Orientations expandingDirections() const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect &rect) override;

private:
    struct Part {
        QLayoutItem *item = nullptr;
        int stretch = 0;
        int lines = 0;
        /// Set for the parts of a Row.
        int width = 0;
    };
    struct Row {
        QList<Part> parts;
        int height = 0;
    };

    int gap() const;
    int leastWidthOf(const Part &part) const;
    QList<Row> wrappedAt(int width) const;
    QList<Row> rowsFor(int width) const;
    void shareWidth(Row &row, int width) const;

    QList<Part> m_parts;
};

} // namespace metro
