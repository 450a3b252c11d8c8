#pragma once

#include "core/base/Message.h"

#include <QString>

#include <expected>

namespace propscope::ui {

/// Not animatable, for two reasons that each have a fix.
inline constexpr char kExampleSubject[] = "ALamp::Glow";

QString exampleFolder();
/// Copies the built-in example into exampleFolder(), where it can be edited like any project. Edited files stay.
std::expected<void, Message> unpackExample();

} // namespace propscope::ui
