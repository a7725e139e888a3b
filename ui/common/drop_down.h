#pragma once

#include <QComboBox>

namespace metro {

/// A drop-down list whose spoken name holds both its label and its value. On Linux, Qt's own gives
/// a screen reader only one of the two.
class DropDown : public QComboBox
{
    Q_OBJECT

public:
    explicit DropDown(QWidget *parent = nullptr);

    /// The accessible name, or else the text of the label whose buddy this is.
    QString label() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace metro
