#include "core/readers/code/CodeReader.h"
#include "core/readers/header/HeaderReader.h"
#include "tests/support/Facts.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class CodeScanTest : public QObject {
    Q_OBJECT

private slots:
    void findsAssignments_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("initialisers") << ": Super(), A(1), B{2} {}"
                                      << "A=1; B=2";
        QTest::newRow("chain") << "{ A = this->B = 0; }"
                               << "A=0; B=0";
        QTest::newRow("not members") << "{ int32 L = 1; Other.A == 2; Ptr->B = 3; if (C == 1) {} }"
                                     << "";
        QTest::newRow("in place") << "{ Size.X = 1; Slots[0] = 2; FMemory::Memzero(Bytes); }"
                                  << "Size; Slots; Bytes";
        QTest::newRow("memset") << "{ FMemory::Memzero(this, sizeof(*this)); }"
                                << "*";
        QTest::newRow("delegating") << ": FA(1) {}"
                                    << "*";
        QTest::newRow("method") << "{ UE_LOG(A, B); check(C); Reset(); Init(); }"
                                << "*";
        QTest::newRow("all branches") << "{\n#if X\nA = 1;\n#else\nB = 2;\n#endif\n#if 0\nC = 3;\n#endif\n}"
                                      << "A=1; B=2";
    }

    void findsAssignments()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(codeFacts("FA::FA() " + source, "assignment").remove("FA::FA "), expected);
        QCOMPARE(headerFacts("USTRUCT() struct FA { GENERATED_BODY() FA() " + source + " };", "assignment")
                     .remove("FA::FA "),
                 expected);
    }

    void findsConstructors()
    {
        QCOMPARE(headerFacts("struct FA { FA() = default; FA(int32 N) {} FA(float F = 0) {} FA(bool); ~FA() {} };",
                             "constructor"),
                 "FA::FA =default; FA::FA; FA::FA =default");
        QCOMPARE(codeFacts("IMPLEMENT_MODULE(A, B)\nnamespace N { template <class T> TA<T>::TA() {} }\nAHUD::AHUD() {}",
                           "constructor"),
                 "TA::TA =default; AHUD::AHUD =default");
    }

    void looksOnlyIntoStartUpFunctions()
    {
        QCOMPARE(codeFacts("void AA::Tick() { A = 1; } void AA::BeginPlay() { Super::BeginPlay(); B = Make(); }",
                           "assignment"),
                 "AA::BeginPlay B=Make()");
    }

    void copesWithBranchesThatUnbalanceBraces()
    {
        QCOMPARE(codeFacts("FA::FA() {\n#if X\nif (P) { A = 1;\n#else\nif (Q) { B = 2;\n#endif\n}\n"
                           "#if X\n}\n#else\n}\n#endif\nFB::FB() { C = 3; }",
                           "assignment"),
                 "FA::FA A; FA::FA B; FB::FB C=3");
    }

    void findsBindingOverrides()
    {
        QCOMPARE(
            headerFacts("class UA { bool AllowsDynamicBinding() const override { return true; } };", "bindingOverride"),
            "UA::AllowsDynamicBinding =true");
        QCOMPARE(codeFacts("bool UA::AllowsDynamicBinding() const { return bOn; }", "bindingOverride"),
                 "UA::AllowsDynamicBinding");
    }

    void findsClassMentions()
    {
        QCOMPARE(codeFacts("bool FC::GetBlueprintTypesForClass() { if (P->IsChildOf<UA>()) Out = UB::StaticClass(); }\n"
                           "void UFactoryX::New() { return Create(N, UC::StaticClass()); }\n"
                           "void UOther::F() { X = UD::StaticClass(); }",
                           "classMention"),
                 "FC::GetBlueprintTypesForClass UA=IsChildOf; FC::GetBlueprintTypesForClass UB=Out; UFactoryX::New "
                 "UC=Create");
    }

    void findsCompilers()
    {
        QCOMPARE(headerFacts("class FM { FACompiler A; TSharedPtr<FBCompiler> B = {}; FCCompiler* Get(); };",
                             "compilerVariable"),
                 "FM A=FACompiler; FM B=FBCompiler");
        QCOMPARE(codeFacts("void FM::S() { K.GetCompilers().Add(&A); K.GetCompilers().AddUnique(this);\n"
                           "auto& List = K.GetCompilers(); List.Add(B.Get()); List.Add(new FC()); List.Remove(&D); }",
                           "compilerRegistration"),
                 "FM::S A; FM::S this; FM::S B; FM::S FC");
    }

    void findsBindingCalls()
    {
        const QString source = "void UA::BindDynamicDelegates(UObject* O) {\n"
                               "UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this);\n"
                               "Binding->UnbindDynamicDelegates(this);\n"
                               "UBlueprintGeneratedClass::UnbindDynamicDelegates(GetClass(), this); }";
        QCOMPARE(codeFacts(source, "bindCall"), "UA::BindDynamicDelegates this");
        QCOMPARE(codeFacts(source, "unbindCall"), "UA::BindDynamicDelegates UnbindDynamicDelegates");
    }

    void knowsEditorOnlyCode_data()
    {
        QTest::addColumn<QString>("directives");
        QTest::addColumn<bool>("editorOnly");
        QTest::newRow("editor") << "#if WITH_EDITOR" << true;
        QTest::newRow("and") << "#if X && (WITH_EDITORONLY_DATA)" << true;
        QTest::newRow("or") << "#if WITH_EDITOR || X" << false;
        QTest::newRow("else") << "#if WITH_EDITOR\n#else" << false;
        QTest::newRow("not") << "#if !WITH_EDITOR" << false;
        QTest::newRow("else of not") << "#if !WITH_EDITOR\n#else" << true;
        QTest::newRow("always defined") << "#if defined(WITH_EDITOR)" << false;
    }

    void knowsEditorOnlyCode()
    {
        QFETCH(QString, directives);
        QFETCH(bool, editorOnly);
        const FileContents contents = readCode(directives.toStdString() + "\nFA::FA() {}\n#endif", {});
        QCOMPARE(contents.facts.at(0)->editorOnly, editorOnly);
    }

    void findsDeadLiteralWrites_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("assigned") << "L.LiteralTransform = T;"
                                  << "UA::F L=MakeTargetLocationInfoFromOwnerActor";
        QTest::newRow("setter") << "L.LiteralTransform.SetLocation(V);"
                                << "UA::F L=MakeTargetLocationInfoFromOwnerActor";
        QTest::newRow("read") << "T = L.LiteralTransform.GetLocation();"
                              << "";
        QTest::newRow("type set later") << "L.LiteralTransform = T; L.LocationType = Literal;"
                                        << "";
        QTest::newRow("another type set") << "L.LocationType = EType::ActorTransform; L.LiteralTransform = T;"
                                          << "UA::F L=MakeTargetLocationInfoFromOwnerActor";
        QTest::newRow("replaced") << "L = Other; L.LiteralTransform = T;"
                                  << "";
        QTest::newRow("another object") << "Data->L.LiteralTransform = T;"
                                        << "";
    }

    void findsDeadLiteralWrites()
    {
        QFETCH(QString, after);
        QFETCH(QString, expected);
        const QString source = "void UA::F() {\n  auto L = MakeTargetLocationInfoFromOwnerActor();\n" + after + "}";
        QCOMPARE(codeFacts(source, "deadLiteralWrite"), expected);
        QCOMPARE(codeFacts(source, "targetingUse"),
                 "UA::F MakeTargetLocationInfoFromOwnerActor=auto L = MakeTargetLocationInfoFromOwnerActor();");
    }

    void findsPlainTypesAndAliasesInHeadersOnly()
    {
        const QString source = "class FA : public FB { enum EC { X }; using FD = int32; }; typedef TArray<FA> FE;\n"
                               "class FF; UENUM() namespace EG { enum Type { Y }; } class IH { GENERATED_BODY() };";
        QCOMPARE(headerFacts(source, "plainType"), "FA=FB; FA EC");
        QCOMPARE(headerFacts(source, "alias"), "FA FD; FE");
        QVERIFY(readCode(source.toStdString(), {}).facts.empty());
    }

    void findsStructTraits()
    {
        QCOMPARE(headerFacts("template <> struct TStructOpsTypeTraits<FA> : TStructOpsTypeTraitsBase2<FA> {\n"
                             "enum { WithSerializer = true, WithCopy = false }; };",
                             "structTrait"),
                 "FA WithSerializer");
    }

    void placesSuppressionsOnTheCodeTheyCover()
    {
        const FileContents contents = readCode("int A; // propscope: ignore(one)\n"
                                               "// propscope: ignore(two, three) since...\n\n// Other.\nint B;",
                                               {});
        QCOMPARE(factsOf(contents, "suppression"), "one; two; three");
        QCOMPARE(contents.facts[0]->line.number, 1U);
        QCOMPARE(contents.facts[2]->line.number, 5U);
    }

    void readsOneBranchOfAnIfInsideAnInitialiser()
    {
        for (const Text value :
             {"=\n#if MAC\n1;\n#else\n2;\n#endif\n", "=\n#ifdef MAC\n1\n#elif X\n2\n#else\n3\n#endif\n;",
              "= 4 +\n#if MAC\n1;\n#else\n2;\n#endif\n"}) {
            const FileContents contents =
                readHeader(concat("USTRUCT() struct FA { GENERATED_BODY() UPROPERTY() int32 A ", value,
                                  "int32 B; UPROPERTY() int32 C; };"),
                           {});
            QVERIFY(contents.diagnostics.empty());
            const TypeDecl& type = contents.types.at(0);
            QCOMPARE(type.properties.size(), 2U);
            QCOMPARE(type.plainMembers.size(), 1U);
            QVERIFY(type.properties[0].traits.has(MemberTrait::Initialised));
            QCOMPARE(type.properties[0].defaultValue, "");
        }
    }

    void warnsOfAPropertyInASourceFile()
    {
        const FileContents contents = readCode("class FA {\nUPROPERTY() UObject* X; };", {});
        QCOMPARE(contents.diagnostics.at(0).id, "property-in-plain-type");
        QCOMPARE(contents.diagnostics[0].line.number, 2U);
    }
};

PROPSCOPE_SUITE(CodeScanTest)

} // namespace propscope::test

#include "CodeScanTest.moc"
