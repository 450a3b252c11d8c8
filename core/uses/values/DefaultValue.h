#pragma once

#include "core/model/Subject.h"

namespace propscope {

struct LinkedUse;

enum class ValueOrigin : std::uint8_t {
    /// Nothing sets it: an object's memory starts as zeros.
    Zero,
    /// Code that was not read, such as the engine's.
    Unread,
    Initialiser,
    Constructor,
    Ini,
    Blueprint,
    /// A placed actor, a component, a widget, a data asset or a table row.
    Object,
    /// A construction script, or a function such as BeginPlay.
    StartUp,
};

Text valueOriginId(ValueOrigin origin);

/// One place that gives a property a value.
struct ValueStep {
    ValueOrigin origin = ValueOrigin::Zero;
    /// Empty where code decides, and for a struct that only its members describe.
    std::string text;
    /// Short: "Lamp.h", "ALamp()", "DefaultGame.ini", "BP_Lamp", "Harbour.umap, Lamp_2".
    std::string place;
    Location location;
    /// The class whose defaults it sets, or of which it is an object.
    const Type* type = nullptr;
    /// The stored value or node, for a step that comes from the index.
    const LinkedUse* use = nullptr;

    /// False for unread code, and for a struct that is left to its members.
    bool saysAnything() const;
    /// `text`, or what stands for it.
    Message shownText() const;
    /// Follows the value, as in "from BP_Lamp".
    Message source() const;
};

/// The value that a new object of the subject's type starts with.
struct DefaultValue {
    /// In the order of overriding, so the last one wins. Never empty.
    std::vector<ValueStep> steps;
    /// Why the last step may not be the last word. Empty if there is no such reason.
    Message doubt;

    const ValueStep& winner() const { return steps.back(); }
};

/// Needs no index, and is quick enough to ask for each visible row.
DefaultValue defaultValueOf(const Project& project, const Subject& subject);

/// What assets call the component behind `pointer`. A native one goes by its object's name, such as CharacterMesh0.
Text componentNameOf(const Project& project, const Type& host, const Property& pointer);

} // namespace propscope
