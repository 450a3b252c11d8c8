#pragma once

#include "core/model/Subject.h"
#include "core/rules/Trace.h"

#include <functional>

namespace propscope {

/// How Sequencer binds an object of a class.
enum class BindingKind : std::uint8_t { None, Actor, Component, AnimInstance, Widget, Unknown };

BindingKind bindingKindOf(const Type& type);
bool isAnimNode(const Type& type);

/// Whether Sequencer can bind an object of the type at all. A struct is never bound, so what holds it decides.
Verdict judgeReach(const Project& project, const Type& object, const Trace& trace = {});

/// A struct's member as found on a class that Sequencer can bind, if the project has one. Other subjects stay as they
/// are.
std::optional<Subject> throughHolder(const Project& project, const Subject& subject);

/// The shortest chain of members, outermost first, by which a type that `isWanted` holds `held`. C++ holders go
/// before Blueprints. Empty if there is none. `gaveUp` is set if there were too many holders to visit them all.
std::vector<const Property*> holdingChain(const Project& project, const Type& held,
                                          const std::function<bool(const Property&)>& isFollowed,
                                          const std::function<bool(const Type&)>& isWanted, bool* gaveUp = nullptr);

} // namespace propscope
