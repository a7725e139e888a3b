#pragma once

#include <QWheelEvent>

namespace metro {

/// Adds up a wheel's movement, since a touchpad sends one notch in many small steps.
class WheelNotches
{
public:
    /// The whole notches that @p event completes. Towards the user is positive.
    int add(const QWheelEvent &event)
    {
        m_angle -= event.angleDelta().y();
        const int notches = m_angle / QWheelEvent::DefaultDeltasPerStep;
        m_angle %= QWheelEvent::DefaultDeltasPerStep;
        return notches;
    }

private:
    int m_angle = 0;
};

} // namespace metro
