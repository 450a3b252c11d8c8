#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// The function that Sequencer looks for: "Set" and the name, less one leading `b` of a bool.
std::string conventionalSetterName(const Property& property);
/// Such a member's real name ends in a GUID, so no conventional setter can match it.
bool isUserStructMember(const Property& property);
/// The method that a `Setter` specifier names. It keeps the `b`.
std::string nativeSetterName(const Property& property);

enum class SetterFit : std::uint8_t { Fits, NoParameters, WrongType, ExtraParameters, Unknown };

/// How the parameters of `function`, which `owner` declares, suit the property's value or, in an array, one element.
SetterFit setterFit(const Project& project, const Property& property, const Type& owner, const FunctionDecl& function);

enum class PlaybackRoute : std::uint8_t { DirectWrite, Function, NativeSetter, Unknown };

struct Playback {
    PlaybackRoute route = PlaybackRoute::DirectWrite;
    /// The name of what is called.
    std::string setter;
};

/// What playback would do to the subject, were it animated. With `steps`, says why.
Playback playbackOf(const Overlay& overlay, const Subject& subject, std::vector<Step>* steps = nullptr);

struct PlainMethod {
    const FunctionDecl* method = nullptr;
    const Type* owner = nullptr;
};

/// A method of that name without UFUNCTION, in the type or an ancestor that the project declares.
std::optional<PlainMethod> findPlainMethod(const Type& type, Text name);

} // namespace propscope
