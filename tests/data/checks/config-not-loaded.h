UCLASS(Config=Engine)
class ULampSettings : public UObject
{
	GENERATED_BODY()

	UPROPERTY(Config)
	int32 Count = 4;

	UPROPERTY(EditAnywhere, Category = "Lamp")
	float Hours = 8;

	UPROPERTY(EditAnywhere, Category = "Lamp")
	float NotInTheFile = 8;

	float ReadByCode = 0;
};
