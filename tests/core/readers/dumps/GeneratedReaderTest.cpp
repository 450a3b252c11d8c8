#include "core/readers/dumps/generated/GeneratedReader.h"

#include "core/base/QtText.h"
#include "tests/core/readers/dumps/DumpOutline.h"
#include "tests/support/Suite.h"

namespace propscope::test {
namespace {

/// A class with the given definitions. Each is its symbol, name, flags, kind and further arguments.
std::string generatedClass(const std::vector<std::array<Text, 5>>& definitions, Text space = "UECodeGen_Private")
{
    std::string text = "struct Z_Construct_UClass_ALamp_Statics {};\n";
    for (const auto& [symbol, name, flags, kind, rest] : definitions) {
        text += concat("const ", space, "::FGenericPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_", symbol,
                       " = { \"", name, "\", nullptr, (EPropertyFlags)", flags, ", EPropertyGenFlags::", kind, ", ",
                       rest, " };\n");
    }
    return text + "const FClassParams Z_Construct_UClass_ALamp_Statics::ClassParams = { 0x00000080u };\n";
}

} // namespace

class GeneratedReaderTest : public QObject {
    Q_OBJECT

    static void addLayouts()
    {
        QTest::addColumn<QString>("file");
        for (const char* version : {"4.17", "4.19", "4.27", "5.5", "5.8"})
            QTest::newRow(version) << QString("Lamp-%1.gen.cpp").arg(version);
    }

private slots:
    void everyLayoutGivesTheSameDeclarations_data() { addLayouts(); }
    void everyLayoutGivesTheSameDeclarations()
    {
        QFETCH(QString, file);
        const std::string text = dumpFixture(file);
        QVERIFY(looksLikeGeneratedCode(text));
        const FileContents contents = readGeneratedCode(text, {});
        QCOMPARE(dumpOutline(contents), "multicast FOnLit\n"
                                        "  void FOnLit()\n"
                                        "enum ELamp_Mode Off On\n"
                                        "struct FFlicker : FTableRowBase\n"
                                        "  float Rates[?] 0x0010000000000001\n"
                                        "class ALamp : AActor, ISwitchable\n"
                                        "  float Glow 0x0010000000000001\n"
                                        "  uint8 bOn:1 0x0020080000000000\n"
                                        "  TMap<enum ELamp_Mode,UTexture*> Bulbs 0x0010000000000000\n"
                                        "  FOnLit OnLit 0x0010000010080000\n"
                                        "  TSubclassOf<APawn> Old_DEPRECATED 0x0044000020000000\n"
                                        "  event int32 SetGlow(float Value, const struct FFlicker& Shape)\n");
        const TypeDecl& lamp = contents.types.back();
        QCOMPARE(lamp.module, "Night_Shift");
        QCOMPARE(lamp.markup.meta("HideFunctions")->value, "SetTint SetRange");
        QCOMPARE(lamp.properties[0].comment, "How \"bright\"; in 光");
        QCOMPARE(lamp.properties[1].access, Access::Protected);
        QVERIFY(lamp.gaps.empty());
        QVERIFY(lamp.traits == TypeTrait::Transient);
        QVERIFY(contents.types[1].traits.empty());
        QVERIFY(contents.types[2].traits == TypeTrait::ContainsInstancedReference);
        QVERIFY(!contents.dependsOnVersion);

        const std::string crlf = toQString(text).replace("\n", "\r\n").replace("\t", "    ").toStdString();
        QCOMPARE(dumpOutline(readGeneratedCode(crlf, {})), dumpOutline(contents));
    }

    void aCutFileSaysWhatIsMissing_data() { addLayouts(); }
    void aCutFileSaysWhatIsMissing()
    {
        QFETCH(QString, file);
        QVERIFY(prefixesAreHonest(readGeneratedCode, dumpFixture(file)));
    }

    void spellsTypes_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("type");
        const auto row = [](const char* kind, const char* arguments, const char* type) {
            QTest::newRow(type) << kind << arguments << type;
        };
        const char* pawn = "Z_Construct_UClass_APawn_NoRegister";
        const char* anyClass = "Z_Construct_UClass_UClass, Z_Construct_UClass_UObject_NoRegister";
        row("Object | EPropertyGenFlags::ObjectPtr", pawn, "TObjectPtr<APawn>");
        row("WeakObject", pawn, "TWeakObjectPtr<APawn>");
        row("SoftClass", pawn, "TSoftClassPtr<APawn>");
        row("Class", anyClass, "UClass*");
        row("Class | EPropertyGenFlags::ObjectPtr", anyClass, "TObjectPtr<UClass>");
        row("Interface", "Z_Construct_UClass_USwitchable_NoRegister", "TScriptInterface<ISwitchable>");
        row("Byte", "Z_Construct_UEnum_Engine_ENetRole", "TEnumAsByte<ENetRole>");
        row("Bool | EPropertyGenFlags::NativeBool", "sizeof(bool), sizeof(ALamp)", "bool");
        row("FieldPath", "&FIntProperty::StaticClass", "TFieldPath<FIntProperty>");
        row("SparseMulticastDelegate", "Z_Construct_USparseDelegateFunction_Engine_Hit__DelegateSignature", "FHit");
        row("VerseCell", "0", "FVerseCellProperty");
    }
    void spellsTypes()
    {
        QFETCH(QString, kind);
        QFETCH(QString, arguments);
        QFETCH(QString, type);
        const std::string text = generatedClass({{"A", "A", "0x0", kind.toStdString(), arguments.toStdString()}});
        QCOMPARE(toQString(readGeneratedCode(text, {}).types.at(0).properties[0].type), type);
    }

    void tellsAPartFromAMemberOfTheSameEnding()
    {
        const std::string text = generatedClass({{"Radius_Inner", "Radius_Inner", "0x1", "Float", "0"},
                                                 {"Label_Inner", "Label", "0x0", "Str", "0"},
                                                 {"Label", "Label", "0x1", "Optional", "0"}});
        QCOMPARE(dumpOutline(readGeneratedCode(text, {})), "class ALamp\n"
                                                           "  float Radius_Inner 0x0000000000000001\n"
                                                           "  TOptional<FString> Label 0x0000000000000001\n");
    }

    void nativeSettersBecomeSpecifiers()
    {
        const std::string text = "void ALamp::SetA_WrapperImpl(void* Object, const void* In) { Obj->SetA(Value); }\n"
                                 "void ALamp::SetB_WrapperImpl(void* Object, const void* In) { Obj->Apply(Value); }\n" +
                                 generatedClass({{"A", "A", "0x0", "Float", "&ALamp::SetA_WrapperImpl, nullptr"},
                                                 {"B", "B", "0x0", "Float", "&ALamp::SetB_WrapperImpl, nullptr"},
                                                 {"C", "C", "0x0", "Float", "nullptr, &ALamp::GetC_WrapperImpl"}});
        QCOMPARE(dumpOutline(readGeneratedCode(text, {})), "class ALamp\n"
                                                           "  float A 0x0000000000000000 Setter=\n"
                                                           "  float B 0x0000000000000000 Setter=Apply\n"
                                                           "  float C 0x0000000000000000\n");
    }

    void theEngineVersionSettlesAnOrderThatTheFileDoesNotShow()
    {
        const std::string text =
            generatedClass({{"A", "A", "0x0", "Float", "0"}, {"B", "B", "0x0", "Float", "0"}}, "UE4CodeGen_Private");
        const FileContents older = readGeneratedCode(text, {.path = {}, .version = {4, 25}});
        QCOMPARE(older.types.at(0).properties[0].name, "B");
        QVERIFY(older.dependsOnVersion);
        QCOMPARE(readGeneratedCode(text, {.path = {}, .version = {4, 26}}).types.at(0).properties[0].name, "A");
    }

    void anInterfaceGivesTwoTypes()
    {
        const Text text = "struct Z_Construct_UFunction_USwitch_Flip_Statics {};\n"
                          "const FFunctionParams S::FuncParams = { \"Flip\", (EFunctionFlags)0x00000400 };\n"
                          "struct Z_Construct_UClass_USwitch_Statics {};\n"
                          "UObject* (*const S::DependentSingletons[])() = { Z_Construct_UClass_UInterface };\n"
                          "const FClassParams S::ClassParams = { 0x000040A1u };\n";
        QCOMPARE(dumpOutline(readGeneratedCode(text, {})),
                 "class USwitch : UInterface\ninterface ISwitch\n  void Flip()\n");
    }

    void reportsAPropertyThatItCannotRead()
    {
        const std::string text = generatedClass({{"A", "A", "0x1G", "Float", "0"}, {"B", "B", "0x1", "Int", "0"}});
        const FileContents contents = readGeneratedCode(text, {});
        QCOMPARE(dumpOutline(contents),
                 "class ALamp\n  int32 B 0x0000000000000001\nunreadable-generated-property at 2\n");
        QVERIFY(contents.types[0].gaps.has(Gap::Members));
    }

    void leavesOrdinaryCodeAlone()
    {
        QVERIFY(!looksLikeGeneratedCode("// From UnrealHeaderTool.\nstruct Z_Construct_UClass_ALamp_Statics;\n"));
        QVERIFY(!looksLikeGeneratedCode("// UnrealHeaderTool\nOut += \"void EmptyLinkFunctionForGeneratedCode\";\n"));
    }
};

PROPSCOPE_SUITE(GeneratedReaderTest)

} // namespace propscope::test

#include "GeneratedReaderTest.moc"
