#pragma once

#include "core/targeting/Scene.h"

namespace propscope::targeting {

enum class Preset : std::uint8_t { FromOwnerActor, FromOwnerMesh, ClassicMistake };
inline constexpr std::array kPresets{Preset::FromOwnerActor, Preset::FromOwnerMesh, Preset::ClassicMistake};

Message presetTitle(Preset preset);
/// What the maker does, in a sentence or two.
Phrase presetSummary(Preset preset);
/// The struct that the preset makes. The avatar, mesh and targets are those of `current`, or else a sample's.
Scene presetScene(Preset preset, const Scene& current = {});

/// Stands for a LiteralTransform that is worked out while the game runs.
Placement sampleLiteral();
/// The names of the fields that still hold a sample's values.
std::vector<Text> sampledParts(const Scene& scene);

} // namespace propscope::targeting
