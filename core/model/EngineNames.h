#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

/// The name that assets, redirects and .ini files use: Lamp for ALamp, EMode for EMode, BP_Door_C for a Blueprint.
std::string engineName(const Type& type);
/// /Script/Lantern or /Game/Doors/BP_Door. Empty where the source does not say.
std::string packageOf(const Type& type);
/// /Script/Lantern.Lamp, or the engine name alone where the package is not known.
std::string objectPath(const Type& type);

/// Finds types as the engine does: by engine name, ignoring case. Of an interface only the U class is listed.
class EngineNames {
public:
    /// With their ancestors, if those are linked.
    explicit EngineNames(const Project& project);

    std::span<const Type* const> named(Text name) const;

private:
    std::unordered_map<std::string, std::vector<const Type*>> m_types;
};

/// The project's first. A built-in type from which nothing derives is found only in its own letter case.
std::vector<const Type*> typesWithEngineName(const Project& project, Text name);

} // namespace propscope
