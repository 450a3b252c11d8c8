#include "tests/core/readers/header/HeaderOutline.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class HeaderDeclarationsTest : public QObject {
    Q_OBJECT

private slots:
    void readsProperties_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("spaces") << "UPROPERTY() TMap< FName , TObjectPtr<class UTexture> > Skins;"
                                << "TMap<FName,TObjectPtr<UTexture>> Skins";
        QTest::newRow("const pointer") << "UPROPERTY() mutable const class AActor * Owner = nullptr;"
                                       << "const AActor* Owner=nullptr";
        QTest::newRow("namespaced enum") << "UPROPERTY() TEnumAsByte<enum EKind::Type> Kind;"
                                         << "TEnumAsByte<EKind::Type> Kind";
        QTest::newRow("two words") << "UPROPERTY() unsigned int Count;" << "unsigned int Count";
        QTest::newRow("capitals") << "UPROPERTY() UUI_HUD* HUD;" << "UUI_HUD* HUD";
        QTest::newRow("array") << "UPROPERTY() int32 Slots[(N + 1) * 2] = {1, 2};" << "int32 Slots[(N + 1) * 2]={1, 2}";
        QTest::newRow("bit-field") << "UPROPERTY() uint8 bOn : 1 = true;" << "uint8 bOn:1=true";
        QTest::newRow("braces") << "UPROPERTY() float A{1.f}; UPROPERTY() float B{};" << "float A=1.f; float B={}";
        QTest::newRow("comma in value") << "UPROPERTY() TMap<int32, int32> M = TMap<int32, int32>();"
                                        << "TMap<int32,int32> M=TMap<int32, int32>()";
        QTest::newRow("value over lines")
            << "UPROPERTY() FVector V = FVector(1, // x\n  2, 3);" << "FVector V=FVector(1, 2, 3)";
        QTest::newRow("layout") << "UPROPERTY() LAYOUT_ARRAY((TPair<A, B>), Pairs, 4);" << "TPair<A,B> Pairs[4]";
        QTest::newRow("wide spaces") << "\u3000UPROPERTY()\u00a0float\u00a0明るさ;" << "float 明るさ";
    }

    void readsProperties()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const FileContents contents = readMembers(source.toStdString());
        QCOMPARE(outline(contents.types.at(0).properties), expected);
        QCOMPARE(problemOutline(contents), "");
    }

    void readsMarkup_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("specifiers");
        QTest::addColumn<QString>("metadata");
        QTest::newRow("plain") << "EditAnywhere, Category = \"A|B\"" << "EditAnywhere; Category=A|B" << "";
        QTest::newRow("lists") << "Tags = (Hot, \"Sweet one\"), Hide(A,B)" << "Tags=Hot,Sweet one; Hide=A,B" << "";
        QTest::newRow("metadata") << "META(ClampMin = -1.5, Hidden, Tip = \" x \"), Transient," << "Transient"
                                  << "ClampMin=-1.5; Hidden; Tip=x";
        QTest::newRow("escapes") << "meta = (Tip = \"a \\\"b\\\"\" \"\\\\c\")" << "" << "Tip=a \"b\"\\c";
        QTest::newRow("two lists") << "meta = (A), meta = (B = true)" << "" << "A; B=true";
    }

    void readsMarkup()
    {
        QFETCH(QString, source);
        QFETCH(QString, specifiers);
        QFETCH(QString, metadata);
        const FileContents contents = readMembers(concat("UPROPERTY(", source.toStdString(), ") float X;"));
        const Markup& markup = contents.types.at(0).properties[0].markup;
        QCOMPARE(outline(markup.specifiers), specifiers);
        QCOMPARE(outline(markup.metadata), metadata);
        QCOMPARE(problemOutline(contents), "");
    }

    void readsComments_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("block") << "/**\n * One.\n * Two.\n */\n" << "One.\nTwo.";
        QTest::newRow("lines add up") << "// One.\n/// Two.\n" << "One.\nTwo.";
        QTest::newRow("blank line starts again") << "// One.\n\n// Two.\n" << "Two.";
        QTest::newRow("block replaces") << "// One.\n/* Two. */ " << "Two.";
        QTest::newRow("of another member") << "int32 Other; // One.\n" << "";
        QTest::newRow("section mark") << "//~ Begin\n" << "";
        QTest::newRow("suppression") << "// One.\n// propscope: ignore(a)\n" << "One.";
        QTest::newRow("deprecation") << "// One.\nUE_DEPRECATED(5.1, \"Gone.\")\n" << "One.";
        QTest::newRow("empty") << "/**/ /***/\n" << "";
    }

    void readsComments()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const FileContents contents = readMembers(source.toStdString() + "UPROPERTY() float X;");
        QCOMPARE(contents.types.at(0).properties[0].comment, expected.toStdString());
    }

    void readsPlainMembers_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("several") << "AActor *A = nullptr, *B, C;" << "AActor* A=nullptr; AActor* B; AActor C";
        QTest::newRow("function type") << "TFunction<void(int32)> Done;" << "TFunction<void(int32)> Done";
        QTest::newRow("static") << "static int32 A; inline static float B = 1; static constexpr int32 C{1};" << "";
        QTest::newRow("declarations") << "class UOther; class BOX_API UMore; enum class E : uint8; friend class F;"
                                      << "";
        QTest::newRow("aliases") << "using FList = TArray<int32>; typedef int32 FCount;" << "";
        QTest::newRow("methods") << "void F() {} bool operator==(int32) const; ~UBox(); int32 After;" << "int32 After";
        QTest::newRow("macros") << "DECLARE_EVENT_OneParam(UBox, FEvent, int32)\nBARE_MACRO\nFEvent Event;"
                                << "FEvent Event";
        QTest::newRow("nested type") << "struct FLid { int32 Inner; } Lid; struct FLid* Spare;"
                                     << "FLid Lid; FLid* Spare";
        QTest::newRow("layout") << "LAYOUT_FIELD(int32, Peas);" << "int32 Peas";
    }

    void readsPlainMembers()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const FileContents contents = readMembers(source.toStdString());
        QCOMPARE(outline(contents.types.at(0).plainMembers), expected);
        QCOMPARE(problemOutline(contents), "");
    }

    void readsFunctions_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        QTest::newRow("passing") << "void F(const FText& A, float& B, const int32 C);"
                                 << "F(const& FText A, out float B, int32 C)";
        QTest::newRow("pointers") << "void F(const AActor* A, AActor* const B, const AActor*& C);"
                                  << "F(const AActor* A, AActor* B, out const AActor* C)";
        QTest::newRow("defaults") << "BOX_API static bool F(TMap<A, B> M = TMap<A, B>(), int32 N = G(1, 2));"
                                  << "bool F(TMap<A,B> M, int32 N)";
        QTest::newRow("UPARAM") << "UPARAM(DisplayName = \"Out\") int32 F(UPARAM(ref) int32& N);"
                                << "int32 F(out int32 N)";
        QTest::newRow("unnamed") << "virtual const UFoo* F(float, const FName) const override;"
                                 << "const UFoo* F(float, FName)";
        QTest::newRow("void") << "FORCEINLINE void F(void) {}" << "F()";
        QTest::newRow("capitals") << "void GO_Fast(int32 N) const;" << "GO_Fast(int32 N)";
    }

    void readsFunctions()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const FileContents contents = readMembers("UFUNCTION() " + source.toStdString());
        QCOMPARE(outline(contents.types.at(0).functions), expected);
        QCOMPARE(problemOutline(contents), "");
    }

    void marksFunctions()
    {
        const FileContents contents = readMembers("UFUNCTION(server, Reliable) void A();\n"
                                                  "UFUNCTION() static void B();\n"
                                                  "UFUNCTION() int32 C() const { return 0; }");
        const auto functions = contents.types.at(0).functions;
        QCOMPARE(functions[0].traits, MemberTraits(MemberTrait::Event));
        QCOMPARE(functions[1].traits, MemberTraits(MemberTrait::Static));
        QCOMPARE(functions[2].traits, MemberTraits({MemberTrait::Const, MemberTrait::Defined}));
    }

    void keepsConstructorsAndNotableMethods()
    {
        const FileContents contents = readMembers("explicit UBox(int32 N) : A{N}, B(2) {} ~UBox(); void Tick();\n"
                                                  "void SetGlow(float V); void PostLoad() override;");
        QCOMPARE(outline(contents.types.at(0).plainMethods), "UBox(int32 N); SetGlow(); PostLoad()");
    }

    void keepsWholeLinesAsExcerpt()
    {
        const FileContents contents = readMembers("\tUPROPERTY(Interp)\r\n\tfloat Glow; // lux\r\n");
        const PropertyDecl& glow = contents.types.at(0).properties[0];
        QCOMPARE(glow.markup.excerpt, "\tUPROPERTY(Interp)\r\n\tfloat Glow; // lux");
        QCOMPARE(glow.markup.macroOffset, 1U);
        QCOMPARE(glow.markup.line.number, 2U);
        QCOMPARE(glow.line.number, 3U);
    }

    void leavesOutLongExcerpt()
    {
        const FileContents contents = readMembers(std::string(kLongestExcerpt, ' ') + "UPROPERTY(Interp) float Glow;");
        const Markup& markup = contents.types.at(0).properties[0].markup;
        QVERIFY(markup.excerpt.empty());
        QCOMPARE(outline(markup.specifiers), "Interp");
    }

    void readsDelegates()
    {
        const FileContents contents =
            readMembers("UDELEGATE(BlueprintAuthorityOnly)\n"
                        "DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(bool, FAsk, const FText&, Question);\n"
                        "DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(FOnHit, UBox, OnHit, float, Force);");
        QCOMPARE(typeOutline(contents), "UBox() FAsk() FOnHit()");
        QCOMPARE(contents.types[1].kind, TypeKind::Delegate);
        QCOMPARE(outline(contents.types[1].markup.specifiers), "BlueprintAuthorityOnly");
        QCOMPARE(outline(contents.types[1].functions), "bool FAsk(const& FText Question)");
        QCOMPARE(contents.types[2].kind, TypeKind::MulticastDelegate);
        QCOMPARE(outline(contents.types[2].functions), "FOnHit(float Force)");
    }

    void readsEnums()
    {
        const FileContents contents = readHeader("UENUM() enum class EA : uint8 { X UMETA(Hidden), Y = 1 << 2, Z, };\n"
                                                 "UENUM() namespace EB { enum Type : int { P, Q }; }",
                                                 {});
        QCOMPARE(typeOutline(contents), "EA() EB()");
        QCOMPARE(contents.types[0].parent, "uint8");
        QCOMPARE(joined(contents.types[0].enumerators, " "), "X Y Z");
        QVERIFY(contents.types[0].traits.empty());
        QCOMPARE(joined(contents.types[1].enumerators, " "), "P Q");
        QVERIFY(contents.types[1].traits.has(TypeTrait::OldStyleEnum));
    }

    void readsInterfacesAndBases()
    {
        const FileContents contents = readHeader(
            "UINTERFACE() class URing : public UInterface { GENERATED_BODY() };\n"
            "class BOX_API IRing { GENERATED_BODY() UFUNCTION() virtual void Ring() = 0; };\n"
            "UCLASS() class BOX_API AHUD_Bell final : public AHUD, public IRing, TMix<A, B> { GENERATED_BODY() };",
            {});
        QCOMPARE(typeOutline(contents), "URing() IRing() AHUD_Bell()");
        QCOMPARE(contents.types[1].kind, TypeKind::Interface);
        QCOMPARE(outline(contents.types[1].functions), "Ring()");
        QCOMPARE(contents.types[2].parent, "AHUD");
        QCOMPARE(joined(contents.types[2].interfaces, " "), "IRing TMix");
    }

    void marksUe4ssHeaders()
    {
        const std::string type = "USTRUCT() struct FA { GENERATED_BODY() };";
        for (const FileContents& contents :
             {readHeader(type, {"UHTHeaderDump/Game/A.h"}),
              readHeader("//CROSS-MODULE INCLUDE V2: -ModuleName=Engine\n" + type, {})}) {
            QCOMPARE(problemOutline(contents), "ue4ss-header@0");
            QVERIFY(contents.types.at(0).gaps.hasAll({Gap::Specifiers, Gap::Metadata}));
        }
    }
};

PROPSCOPE_SUITE(HeaderDeclarationsTest)

} // namespace propscope::test

#include "HeaderDeclarationsTest.moc"
