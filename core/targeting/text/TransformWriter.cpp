#include "core/targeting/text/TransformWriter.h"

#include "core/targeting/text/Numbers.h"

namespace propscope::targeting {
namespace {

using NumberWriter = std::string (*)(double, int);

/// Puts the next number in the place of each '#'.
std::string filled(Text pattern, std::initializer_list<double> numbers, int decimals = 6,
                   NumberWriter write = fixedNumber)
{
    std::string text;
    for (const double number : numbers)
        text.append(takeUntil(pattern, '#')).append(write(number, decimals));
    return text.append(pattern);
}

std::string filled(Text pattern, const Vector& vector, int decimals = 6, NumberWriter write = fixedNumber)
{
    return filled(pattern, {vector.x, vector.y, vector.z}, decimals, write);
}

std::string filled(Text pattern, const Rotator& rotator, int decimals = 6, NumberWriter write = fixedNumber)
{
    return filled(pattern, {rotator.pitch, rotator.yaw, rotator.roll}, decimals, write);
}

constexpr Text kDetailsVector = "(X=#,Y=#,Z=#)";
constexpr Text kDetailsRotator = "(Pitch=#,Yaw=#,Roll=#)";
constexpr Text kPrintedVector = "X=# Y=# Z=#";
constexpr Text kPrintedRotator = "P=# Y=# R=#";

std::string detailsRows(const Placement& placement)
{
    const auto row = [](Text name, const std::string& value) {
        return concat("\t\t[\"", name, "\", \"", value, "\"]");
    };
    return concat("{\n\t\"Tagged\": [\n", row("Location", filled(kDetailsVector, placement.location)), ",\n",
                  row("Rotation", filled(kDetailsRotator, placement.rotation)), ",\n",
                  row("Scale", filled(kDetailsVector, placement.scale)), "\n\t]\n}");
}

std::string exportText(const Placement& placement)
{
    const Quaternion q = toQuaternion(placement.rotation);
    return concat(filled("(Rotation=(X=#,Y=#,Z=#,W=#)", {q.x, q.y, q.z, q.w}),
                  ",Translation=", filled(kDetailsVector, placement.location),
                  ",Scale3D=", filled(kDetailsVector, placement.scale), ")");
}

} // namespace

Message textFormTitle(TextForm form)
{
    switch (form) {
    case TextForm::DetailsLocation: return Phrase("form-details-location", "Details panel: location");
    case TextForm::DetailsRotation: return Phrase("form-details-rotation", "Details panel: rotation");
    case TextForm::DetailsScale: return Phrase("form-details-scale", "Details panel: scale");
    case TextForm::DetailsRows: return Phrase("form-details-rows", "Details panel: all three rows");
    case TextForm::VectorToString: return Message::verbatim("FVector::ToString");
    case TextForm::RotatorToString: return Message::verbatim("FRotator::ToString");
    case TextForm::TransformToString: return Message::verbatim("FTransform::ToString");
    case TextForm::BlueprintString: return Phrase("form-blueprint", "Blueprint string");
    case TextForm::HumanReadable: return Message::verbatim("ToHumanReadableString");
    case TextForm::ExportText: return Phrase("form-export", "Export text");
    case TextForm::Cpp: break;
    }
    return Message::verbatim("C++");
}

std::string writeTransform(const Placement& placement, TextForm form)
{
    const auto& [location, rotation, scale] = placement;
    switch (form) {
    case TextForm::DetailsLocation: return filled(kDetailsVector, location);
    case TextForm::DetailsRotation: return filled(kDetailsRotator, rotation);
    case TextForm::DetailsScale: return filled(kDetailsVector, scale);
    case TextForm::DetailsRows: return detailsRows(placement);
    case TextForm::VectorToString: return filled(kPrintedVector, location, 3);
    case TextForm::RotatorToString: return filled(kPrintedRotator, rotation);
    case TextForm::TransformToString:
        return concat(filled("#,#,#|", location), filled("#,#,#|", rotation), filled("#,#,#", scale));
    case TextForm::BlueprintString:
        return concat("Translation: ", filled(kPrintedVector, location, 3),
                      " Rotation: ", filled(kPrintedRotator, rotation), " Scale: ", filled(kPrintedVector, scale, 3));
    case TextForm::HumanReadable:
        return concat(filled("Rotation: Pitch # Yaw # Roll #\n", rotation), filled("Translation: # # #\n", location),
                      filled("Scale3D: # # #\n", scale));
    case TextForm::ExportText: return exportText(placement);
    case TextForm::Cpp: break;
    }
    return concat(filled("FTransform(FRotator(#, #, #), ", rotation, 6, shortNumber), writeCppVector(location), ", ",
                  writeCppVector(scale), ")");
}

std::string writeStruct(const Scene& scene)
{
    std::string text = concat("(LocationType=", locationTypeName(scene.locationType),
                              ",LiteralTransform=", exportText(scene.literalTransform));
    if (scene.isSet(Field::SourceSocketName))
        text += ",SourceSocketName=" + quotedName(scene.sourceSocketName);
    return text + ")";
}

std::string writeVector(const Vector& vector, int decimals)
{
    return filled(kPrintedVector, vector, decimals, shortNumber);
}

std::string writeRotator(const Rotator& rotator, int decimals)
{
    return filled(kPrintedRotator, rotator, decimals, shortNumber);
}

std::string writeCppVector(const Vector& vector)
{
    return filled("FVector(#, #, #)", vector, 6, shortNumber);
}

std::string quotedName(Text name)
{
    std::string text = "\"";
    for (const char c : name) {
        if (Text("\"\\\n\r").contains(c))
            text += '\\';
        text += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    return text + '"';
}

} // namespace propscope::targeting
