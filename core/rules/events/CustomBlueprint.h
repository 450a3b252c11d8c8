#pragma once

#include "core/model/Project.h"
#include "core/model/facts/Binding.h"
#include "core/rules/Trace.h"

namespace propscope {

/// What a Blueprint asset class answers to AllowsDynamicBinding.
struct BindingAnswer {
    enum class Kind : std::uint8_t { ActorsOnly, Always, Never, Unreadable };

    Kind kind = Kind::ActorsOnly;
    /// The class that overrides it, and where.
    const Type* overrider = nullptr;
    Location location;
};

BindingAnswer bindingAnswerOf(const Project& project, const Type& assetClass);

/// The three parts that give Blueprints of a class that is no actor their bound events, as far as the project has them.
struct CustomBlueprint {
    /// The class that the parts are for: the one asked about or an ancestor.
    const Type* boundClass = nullptr;
    /// Part 1: the UBlueprint subclass.
    const Type* assetClass = nullptr;
    BindingAnswer answer;
    /// Part 2: where a factory or a compiler names both classes, and where that compiler is registered.
    std::optional<Located<fact::ClassMention>> tie;
    std::optional<LocatedFact> registration;
    /// `registration` adds a compiler whose type could not be read.
    bool registrationIsUnclear = false;
    /// Part 3: the call of BindDynamicDelegates.
    std::optional<Located<fact::BindCall>> bindCall;

    bool tiedByCompiler() const { return tie && (*tie)->function == "GetBlueprintTypesForClass"; }
};

CustomBlueprint findCustomBlueprint(const Project& project, const Type& type);

/// Whether any .cpp file was read. Without one, finding no call proves nothing.
bool hasCodeFiles(const Project& project);

/// One step a part, with skeleton code for each that is missing.
void traceCustomParts(const Type& type, const CustomBlueprint& parts, const Trace& trace);

} // namespace propscope
