#pragma once

#include "ui/common/text_field.h"

namespace metro {

/// A field for a player's name, which takes no more than a save can hold.
class NameEdit : public TextField
{
public:
    explicit NameEdit(const QString &name = {}, QWidget *parent = nullptr);
};

} // namespace metro
