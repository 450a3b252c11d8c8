UCLASS(Config=Game)
class UWickSettings : public UObject
{
	GENERATED_BODY()

	UPROPERTY(Config)
	float Height = 3;
};

UCLASS(Config=Engine)
class UOilSettings : public UObject
{
	GENERATED_BODY()

	UPROPERTY(Config)
	float Price = 3;
};

UCLASS(Config=Game)
class UBaseSettings : public UObject
{
	GENERATED_BODY()

	UPROPERTY(Config)
	float Size = 3;
};

// It reads its parent's section from DefaultEngine.ini.
UCLASS(Config=Engine)
class UDerivedSettings : public UBaseSettings
{
	GENERATED_BODY()
};
