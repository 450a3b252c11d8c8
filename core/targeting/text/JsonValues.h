#pragma once

#include "core/targeting/Transform.h"

#include <QJsonArray>

namespace propscope::targeting {

/// Adding zero turns -0 into 0.
inline QJsonArray toJson(const Vector& vector)
{
    return {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0};
}

inline QJsonArray toJson(const Rotator& rotator)
{
    return toJson(Vector(rotator.pitch, rotator.yaw, rotator.roll));
}

} // namespace propscope::targeting
