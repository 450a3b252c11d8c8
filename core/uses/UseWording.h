#pragma once

#include "core/uses/UseIndex.h"

namespace propscope {

/// Where in its file a use is, in the editor's words: "placed actor Lamp_2 in Harbour", "EventGraph".
Message placeOfUse(const LinkedUse& use);
/// What is worth knowing beside that, such as an old name or a disabled node. Mostly empty.
Message remarkOnUse(const LinkedUse& use);
/// On one line. Empty for a use without a value.
std::string valueOfUse(const Project& project, const LinkedUse& use);
/// What the Content Browser finds the asset by: `/Game/Sea/BP_Buoy.BP_Buoy`. For an actor that has a file of its own,
/// that is its map. Empty for a file that is no asset.
std::string assetReference(const SourceFile& file, const FileUses* contents);

} // namespace propscope
