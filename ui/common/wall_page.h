#pragma once

#include "ui/common/page.h"

namespace metro {

/// A page whose cards hang on the white tiles of a station.
class WallPage : public Page
{
public:
    using Page::Page;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace metro
