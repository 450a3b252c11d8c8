#pragma once

#include "core/model/Project.h"

namespace propscope {

/// One supposed change to the project. Rules judge an Overlay of these, and core/edits turns them into text.
struct Edit {
    enum class Kind : std::uint8_t {
        // On `property`. Any of these gives a plain member a UPROPERTY.
        /// `name` is the specifier or metadata key, and `value` what follows its `=`, if anything, without quotes.
        AddSpecifier,
        RemoveSpecifier,
        AddMetadata,
        RemoveMetadata,
        /// A plain member gains an empty UPROPERTY().
        Reflect,

        /// `property` gains the initialiser `value`.
        Initialise,

        // On the UCLASS or USTRUCT of `type`.
        AddTypeSpecifier,
        /// With a `value`, only that item leaves the specifier's list, as for HideCategories.
        RemoveTypeSpecifier,
        /// `type` drops `name` from its own HideFunctions.
        UnhideFunction,

        // On the members of `type`.
        /// A reflected function `name` that takes the value of `property`, or a UFUNCTION on the plain method of that
        /// name. `value` is the body, with %1 for the parameter; without one it assigns the subject.
        AddSetter,
        /// The plain method `name` gains UFUNCTION().
        ReflectMethod,
        /// The function `name` loses DeprecatedFunction.
        UndeprecateFunction,
        /// The UFUNCTION of `name` gains `Category = value`.
        SetFunctionCategory,
        /// The lines `value` become public members. `name` is that of the function that they declare.
        AddMember,

        // At `place`. A rule finds these in Overlay::edits() by `type` and `property`, which the text does not need.
        /// The lines `value` end the body of the function `name`, whose name stands at `place`.
        AddStatement,
        /// The lines `value`, which define the function `name`, end the file.
        AddDefinition,
        /// The lines `value` end the section `name` of the .ini file `path`. Both are made if they are missing.
        AddIniLines,
    };

    Kind kind = Kind::AddSpecifier;
    std::string name;
    const Property* property = nullptr;
    const Type* type = nullptr;
    std::string value;
    Location place;
    /// For AddIniLines, relative to the opened folder. For the other edits that add code, a header that the code needs,
    /// such as Net/UnrealNetwork.h: it is included unless the file already does so.
    std::string path;

    bool changesPropertyMacro() const { return kind <= Kind::Reflect; }
    bool operator==(const Edit& other) const
    {
        return kind == other.kind && name == other.name && property == other.property && type == other.type &&
               value == other.value && place.file == other.place.file && place.line == other.place.line &&
               path == other.path;
    }
};

} // namespace propscope
