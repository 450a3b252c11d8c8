// Usage: propscope-generate-project FOLDER HEADERS
// Writes a project shaped like real plugins: about 7 KB and 5.5 properties a header, most of it comments and methods.

#include "tests/support/TestData.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace {

constexpr int kHeadersInModule = 100;

QByteArray pick(QRandomGenerator& random, const QByteArrayList& choices)
{
    return choices[random.bounded(choices.size())];
}

QByteArray propertyText(QRandomGenerator& random, const QByteArray& name, const QByteArray& structName)
{
    const QByteArray specifiers =
        pick(random, {"EditAnywhere, BlueprintReadWrite", "EditDefaultsOnly", "Interp, EditAnywhere",
                      "VisibleAnywhere, Transient", "BlueprintReadOnly, SaveGame",
                      "EditAnywhere, meta = (ClampMin = \"0\", UIMax = \"10\")"});
    const QByteArray type =
        pick(random, {"float", "bool", "int32", "FVector", "FName", "TObjectPtr<UBoxComponent>", "TArray<FString>",
                      "TMap<FName, float>", "TSoftObjectPtr<UTexture>", structName});
    return "\t/** How strongly " + name + " follows its target. */\n\tUPROPERTY(" + specifiers +
           ", Category = \"Tuning\")\n\t" + type + " " + name + ";\n\n";
}

QByteArray methodText(QRandomGenerator& random, const QByteArray& name)
{
    return "\t/**\n\t * Moves towards the target, and reports whether it has arrived.\n\t * @param Target  Where to "
           "go, in world space.\n\t */\n" +
           pick(random, {"", "", "", "", "\tUFUNCTION(BlueprintCallable, Category = \"Tuning\")\n"}) +
           "\tvirtual bool " + name + "(const FVector& Target, float DeltaSeconds = 0.f) const" +
           pick(random, {";", ";", ";", " { return Target.Size() < DeltaSeconds; }"}) + "\n\n";
}

QByteArray headerText(QRandomGenerator& random, int index)
{
    const QByteArray number = QByteArray::number(index);
    const QByteArray parent = index % 4 == 0 ? "AActor" : "AThing" + QByteArray::number(index - 1);
    QByteArray text = "#pragma once\n\n#include \"CoreMinimal.h\"\n#include \"Thing" + number + ".generated.h\"\n\n";
    text += "USTRUCT(BlueprintType)\nstruct FPart" + number + "\n{\n\tGENERATED_BODY()\n\n";
    text += propertyText(random, "Inner", "FLinearColor") + "};\n\n";
    text += "UCLASS()\nclass GAME_API AThing" + number + " : public " + parent + "\n{\n\tGENERATED_BODY()\n\npublic:\n";
    for (int property = 0; property < 4 + index % 2; ++property)
        text += propertyText(random, "Value" + number + "_" + QByteArray::number(property), "FPart" + number);
    for (int method = 0; method < 27; ++method)
        text += methodText(random, "Approach" + number + "_" + QByteArray::number(method));
    return text + "};\n";
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int count = arguments.value(2).toInt();
    if (count <= 0) {
        qCritical("Usage: propscope-generate-project FOLDER HEADERS");
        return 2;
    }
    QRandomGenerator random(1);
    propscope::test::writeBytes(arguments[1] + "/Game.uproject", R"({"EngineAssociation": "5.6"})");
    for (int index = 0; index < count; ++index)
        propscope::test::writeBytes(
            QString("%1/Source/Module%2/Public/Thing%3.h").arg(arguments[1]).arg(index / kHeadersInModule).arg(index),
            headerText(random, index));
    return 0;
}
