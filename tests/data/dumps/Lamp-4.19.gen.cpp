// A test fixture in the layout of UnrealHeaderTool 4.18 and 4.19: tables inside functions, last member first.
void EmptyLinkFunctionForGeneratedCodeLamp() {}
	NIGHT_SHIFT_API UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode();
	UPackage* Z_Construct_UPackage__Script_Night_Shift();
	UFunction* Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature()
	{
		static const UE4CodeGen_Private::FFunctionParams FuncParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, "OnLit__DelegateSignature", RF_Public, nullptr, (EFunctionFlags)0x00130000, 0 };
	}
	UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode()
	{
		static const UE4CodeGen_Private::FEnumeratorParam Enumerators[] = {
			{ "ELamp_Mode::Off", (int64)ELamp_Mode::Off },
			{ "ELamp_Mode::On", (int64)ELamp_Mode::On },
		};
		static const UE4CodeGen_Private::FEnumParams EnumParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, "ELamp_Mode", (uint8)UEnum::ECppForm::EnumClass, Enumerators };
	}
	UScriptStruct* Z_Construct_UScriptStruct_FFlicker()
	{
		auto NewStructOpsLambda = []() -> void* { return new UScriptStruct::TCppStructOps<FFlicker>(); };
		static const UE4CodeGen_Private::FFloatPropertyParams NewProp_Rates = { UE4CodeGen_Private::EPropertyClass::Float, "Rates", RF_Public, 0x0010000000000001, CPP_ARRAY_DIM(Rates, FFlicker), nullptr, STRUCT_OFFSET(FFlicker, Rates) };
		static const UE4CodeGen_Private::FStructParams ReturnStructParams = { (UObject* (*)())Z_Construct_UPackage__Script_Night_Shift, Z_Construct_UScriptStruct_FTableRowBase, "Flicker", RF_Public, EStructFlags(0x00000005) };
	}
	UFunction* Z_Construct_UFunction_ALamp_SetGlow()
	{
		static const UE4CodeGen_Private::FIntPropertyParams NewProp_ReturnValue = { UE4CodeGen_Private::EPropertyClass::Int, "ReturnValue", RF_Public, 0x0010000000000580, 1, nullptr };
		static const UE4CodeGen_Private::FStructPropertyParams NewProp_Shape = { UE4CodeGen_Private::EPropertyClass::Struct, "Shape", RF_Public, 0x0010000008000182, 1, nullptr, Z_Construct_UScriptStruct_FFlicker };
		static const UE4CodeGen_Private::FFloatPropertyParams NewProp_Value = { UE4CodeGen_Private::EPropertyClass::Float, "Value", RF_Public, 0x0010000000000080, 1, nullptr };
		static const UE4CodeGen_Private::FFunctionParams FuncParams = { (UObject*(*)())Z_Construct_UClass_ALamp, "SetGlow", RF_Public, nullptr, (EFunctionFlags)0x08020C00 };
	}
	UClass* Z_Construct_UClass_ALamp()
	{
		static UObject* (*const DependentSingletons[])() = {
			(UObject* (*)())Z_Construct_UClass_AActor,
			(UObject* (*)())Z_Construct_UPackage__Script_Night_Shift,
		};
#if WITH_METADATA
		static const UE4CodeGen_Private::FMetaDataPairParam Class_MetaDataParams[] = {
			{ "HideFunctions", "SetTint SetRange" },
		};
#endif
		static const UE4CodeGen_Private::FClassPropertyParams NewProp_Old = { UE4CodeGen_Private::EPropertyClass::Class, "Old", RF_Public, 0x0044000020000000, 1, nullptr, STRUCT_OFFSET(ALamp, Old_DEPRECATED), Z_Construct_UClass_APawn_NoRegister, Z_Construct_UClass_UClass };
		static const UE4CodeGen_Private::FMulticastDelegatePropertyParams NewProp_OnLit = { UE4CodeGen_Private::EPropertyClass::MulticastDelegate, "OnLit", RF_Public, 0x0010000010080000, 1, nullptr, Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature };
		static const UE4CodeGen_Private::FMapPropertyParams NewProp_Bulbs = { UE4CodeGen_Private::EPropertyClass::Map, "Bulbs", RF_Public, 0x0010000000000000, 1, nullptr };
		static const UE4CodeGen_Private::FEnumPropertyParams NewProp_Bulbs_Key_KeyProp = { UE4CodeGen_Private::EPropertyClass::Enum, "Bulbs_Key", RF_Public, 0x0000000000000000, 1, nullptr, 0, Z_Construct_UEnum_Night_Shift_ELamp_Mode };
		static const UE4CodeGen_Private::FBytePropertyParams NewProp_Bulbs_Key_KeyProp_Underlying = { UE4CodeGen_Private::EPropertyClass::Byte, "UnderlyingType", RF_Public, 0x0000000000000000, 1, nullptr, 0, nullptr };
		static const UE4CodeGen_Private::FObjectPropertyParams NewProp_Bulbs_ValueProp = { UE4CodeGen_Private::EPropertyClass::Object, "Bulbs", RF_Public, 0x0000000000000000, 1, nullptr, 1, Z_Construct_UClass_UTexture_NoRegister };
		auto NewProp_bOn_SetBit = [](void* Obj){ ((ALamp*)Obj)->bOn = 1; };
		static const UE4CodeGen_Private::FBoolPropertyParams NewProp_bOn = { UE4CodeGen_Private::EPropertyClass::Bool, "bOn", RF_Public, 0x0020080000000000, 1, nullptr, sizeof(uint8), UE4CodeGen_Private::ENativeBool::NotNative, sizeof(ALamp) };
		static const UE4CodeGen_Private::FMetaDataPairParam NewProp_Glow_MetaData[] = {
			{ "ToolTip", "How \"bright\"; in \u5149" },
		};
		static const UE4CodeGen_Private::FFloatPropertyParams NewProp_Glow = { UE4CodeGen_Private::EPropertyClass::Float, "Glow", RF_Public, 0x0010000000000001, 1, nullptr };
		static const UE4CodeGen_Private::FImplementedInterfaceParams InterfaceParams[] = {
			{ Z_Construct_UClass_USwitchable_NoRegister, (int32)VTABLE_OFFSET(ALamp, ISwitchable), false },
		};
		static const UE4CodeGen_Private::FClassParams ClassParams = { &ALamp::StaticClass, DependentSingletons, 0x00900088u, nullptr };
	}
