#pragma once

#include "core/link/Overlay.h"
#include "core/rules/Explanation.h"

namespace propscope {

enum class MirrorKind : std::uint8_t { Native, Mirrored, AlwaysAccessible, Function, Unknown };

/// IsAlwaysAccessible counts only in NoExportTypes.h, as UnrealHeaderTool rejects it elsewhere.
MirrorKind mirrorKindOf(const Type& structType);
Text mirrorKindId(MirrorKind kind);
Phrase mirrorKindTitle(MirrorKind kind);

/// A struct that UnrealHeaderTool's walk reaches, and why.
struct MirrorNode {
    std::string name;
    MirrorKind kind = MirrorKind::Unknown;
    /// "member Rate", "base struct", "return value". Empty at the root.
    Message reachedBy;
    Location location;
    std::vector<MirrorNode> children;
};

struct MirrorReport {
    Message headline;
    std::vector<Step> steps;
    /// The mirrors, in the order of emission.
    std::vector<const Type*> emitted;
    /// False if a struct on the way was not found or closes a cycle, so that `emitted` may be short.
    bool complete = true;
    MirrorNode tree;
    /// What UnrealHeaderTool writes, with line feeds.
    std::string text;
};

MirrorReport explainMirrors(const Overlay& overlay, const Type& structType);
/// `owner` declares the function, or is the delegate whose signature it is.
MirrorReport explainMirrors(const Overlay& overlay, const Type& owner, const FunctionDecl& function);

} // namespace propscope
