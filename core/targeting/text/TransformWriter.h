#pragma once

#include "core/targeting/Scene.h"

namespace propscope::targeting {

/// The ways in which the engine and its editor write a transform or a row of one.
enum class TextForm : std::uint8_t {
    DetailsLocation,
    DetailsRotation,
    DetailsScale,
    DetailsRows,
    VectorToString,
    RotatorToString,
    TransformToString,
    BlueprintString,
    HumanReadable,
    ExportText,
    Cpp,
};
inline constexpr std::array kTextForms{TextForm::DetailsLocation,
                                       TextForm::DetailsRotation,
                                       TextForm::DetailsScale,
                                       TextForm::DetailsRows,
                                       TextForm::VectorToString,
                                       TextForm::RotatorToString,
                                       TextForm::TransformToString,
                                       TextForm::BlueprintString,
                                       TextForm::HumanReadable,
                                       TextForm::ExportText,
                                       TextForm::Cpp};

Message textFormTitle(TextForm form);
std::string writeTransform(const Placement& placement, TextForm form);
/// The whole struct as export text. A scene holds no object paths, so the references are left out.
std::string writeStruct(const Scene& scene);

/// For sentences and tables: "X=1 Y=2.5 Z=3" and "P=10 Y=20 R=30".
std::string writeVector(const Vector& vector, int decimals = 6);
std::string writeRotator(const Rotator& rotator, int decimals = 6);
std::string writeCppVector(const Vector& vector);
/// In quotes, escaped as both C++ and export text read it.
std::string quotedName(Text name);

} // namespace propscope::targeting
