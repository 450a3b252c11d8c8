#pragma once

#include "core/targeting/Scene.h"

namespace propscope::targeting {

/// A row of the details panel.
enum class Row : std::uint8_t { Location, Rotation, Scale };
inline constexpr std::array kRows{Row::Location, Row::Rotation, Row::Scale};

/// The row that a label such as Translation, RelativeRotation or Scale3D stands for.
std::optional<Row> rowLabelled(Text label);
/// A row's numbers in the order of the screen, where X, Y and Z of a rotation are roll, pitch and yaw.
Vector rowValues(const Placement& placement, Row row);
void setRowValues(Placement& placement, Row row, const Vector& values);

/// Whether the text names angles or a quaternion's W.
bool spellsRotation(Text text);

/// Reads `(X=1,Y=2)`, `X=1 Y=2 Z=3`, `1,2,3`, `Pitch 1 Yaw 2 Roll 3` and the like into one row of `base`. What is left
/// out between brackets gets its default. As a rotation, X, Y, Z and W are a quaternion.
Result<Placement> parseRow(Text text, Row row, Placement base, Text field);

std::unexpected<Message> notATransform(Text text, Text field);
std::unexpected<Message> unknownMember(Text name, Text field);

} // namespace propscope::targeting
