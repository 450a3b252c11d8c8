#pragma once

#include "core/link/Overlay.h"

namespace propscope {

/// The `X` of `UCLASS(Config=X)`, own or inherited.
struct ConfigName {
    Presence presence = Presence::Absent;
    Text name;
    /// The class that gives the name or, when unknown, the one that is not fully known.
    const Type* type = nullptr;
};

ConfigName configNameOf(const Overlay& overlay, const Type& type);
/// A class takes its parent's name only if it has or inherits a Config member, so a parent without either passes
/// nothing on.
const Type* parentThatDropsConfigName(const Overlay& overlay, const Type& type);

/// The class or the nearest ancestor with that class specifier, such as DefaultConfig.
const Type* classWithSpecifier(const Type& type, Text specifier);

/// A method with which a class chooses its section in code.
struct SectionOverride {
    const Type* type = nullptr;
    const FunctionDecl* method = nullptr;
};

std::optional<SectionOverride> sectionOverrideOf(const Type& type);

/// The class whose file and section hold the property for an object of `object`: the declaring one for GlobalConfig.
const Type& sectionClassOf(const Overlay& overlay, const Type& object, const Property& property);

/// The file that a project keeps under version control for that name: Config/DefaultGame.ini.
std::string defaultIniPath(const Project& project, const Type& type, Text configName);

} // namespace propscope
