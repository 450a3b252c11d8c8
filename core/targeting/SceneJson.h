#pragma once

#include "core/targeting/Scene.h"

namespace propscope::targeting {

inline constexpr int kSceneVersion = 1;

/// Tells a scene from other JSON by its top-level keys, even if it is damaged further on. Takes any encoding.
bool looksLikeScene(Text bytes);

/// Takes any encoding. An error names the field.
Result<Scene> readScene(Text bytes);
/// An error names the file as well.
Result<Scene> loadScene(const QString& path);

/// Leaves out what has its default value.
std::string writeScene(const Scene& scene);

} // namespace propscope::targeting
