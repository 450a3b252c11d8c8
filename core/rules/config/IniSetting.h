#pragma once

#include "core/link/Overlay.h"
#include "core/model/IniIndex.h"

namespace propscope {

/// What a line that names a Config property does for the class defaults of one class.
enum class LineEffect : std::uint8_t {
    /// It gives the value, or takes part in building the array.
    Decides,
    /// A later line, or a subclass's section, replaces it.
    Replaced,
    /// It counts only on one platform or in one custom configuration.
    Conditional,
    /// It counts only for one object of a PerObjectConfig class.
    OneObject,
    /// The class reads a file of another name.
    WrongFile,
    /// The heading is misspelt, or a GlobalConfig property stands under a subclass.
    WrongSection,
    /// The key lacks a static array's index, has one that it should not, or is not the ConsoleVariable's name.
    WrongKey,
};

/// What the project's .ini files give a Config property.
struct IniSetting {
    struct Mention {
        LinkedIniLine line;
        LineEffect effect = LineEffect::Replaced;
    };

    /// The lines under the class and its ancestors, in the order of loading.
    std::vector<Mention> mentions;
    /// The last line that decides. Null if the files leave the constructor's value.
    const LinkedIniLine* winner = nullptr;
    /// One, unless the property is an array. An element of a static array that no line sets is empty.
    std::vector<Text> values;
};

/// `configName` is that of the class which sectionClassOf gives.
IniSetting iniSettingOf(const Overlay& overlay, const Type& object, const Property& property, Text configName);

bool isArrayInIni(const Property& property);
/// The line as it would be typed.
std::string iniLineText(const IniLine& line);
/// The value of a struct's member in `(A=1,B=(C=2))`, following `members` inwards. No value if it is left out.
std::optional<std::string> iniMemberValue(Text value, std::span<const Property* const> members);

} // namespace propscope
