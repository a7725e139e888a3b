#include "ui/common/name_edit.h"

#include "core/game/setup.h"

#include <QValidator>

namespace metro {

namespace {

/// QLineEdit::setMaxLength() would count an emoji twice, and could cut one in half.
class NameValidator : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &name, int &cursor) const override
    {
        const QList<uint> characters = name.normalized(QString::NormalizationForm_C).toUcs4();
        if (characters.size() > maxNameLength) {
            const std::u32string kept(characters.begin(), characters.begin() + maxNameLength);
            name = QString::fromStdU32String(kept);
            cursor = std::min(cursor, static_cast<int>(name.size()));
        }
        return Acceptable;
    }
};

} // namespace

NameEdit::NameEdit(const QString &name, QWidget *parent)
    : TextField(name, parent)
{
    setValidator(new NameValidator(this));
    setMinimumWidth(fontMetrics().averageCharWidth() * 18);
}

} // namespace metro
