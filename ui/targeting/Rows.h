#pragma once

#include "core/targeting/text/RowParser.h"
#include "ui/widgets/theme/Theme.h"

#include <QCoreApplication>

#include <utility>

namespace propscope::ui {

inline constexpr std::array kAxisTones{Tone::AxisX, Tone::AxisY, Tone::AxisZ};

/// The engine's names for a row and for its three numbers, which are not translated.
inline const char* rowName(targeting::Row row)
{
    return std::array{"Location", "Rotation", "Scale"}.at(std::to_underlying(row));
}

inline const char* axisName(targeting::Row row, int axis)
{
    return (row == targeting::Row::Rotation ? std::array{"Roll", "Pitch", "Yaw"} : std::array{"X", "Y", "Z"}).at(axis);
}

inline QString rowTitle(targeting::Row row)
{
    const std::array titles{QCoreApplication::translate("Rows", "Location"),
                            QCoreApplication::translate("Rows", "Rotation"),
                            QCoreApplication::translate("Rows", "Scale")};
    return titles.at(std::to_underlying(row));
}

} // namespace propscope::ui
