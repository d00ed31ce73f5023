# A link that someone may have kept. It is never made again.
VERSION_1 = (
    "v1.eNpdkk1Ow0AMhfc5hQ8QoGlpEdmVJWLHEiHLnbjpqJOZaMbDf6_FBbgYnraowCay_ewvL09ZhziQtCBhRX04WwW"
    "K3UVTeRq4hfstiXx9-oqybEJsYel9NdDYwkcFcAO3-oQ7OK82WVILD8vmserYbFudHwiklVFkKiOAM7AeVkxmc2zfj"
    "cu65vlF1AIopwYTRsuKm-6qmB2nv7QN-Q6TfdP28neL8hxwdPTKUW8XKsWQCqaZa02DkorH6UQ7x30ptRoobjmis4P"
    "VEJqrIiqxjHXjXf3oa2oYyQ0tzGpIQlIMz3a_NjGNZKzvD4764Do9nSpuUsOshesaLrVpapirsRoWx3OT495g8ZFoz"
    "XgICpoykBz9j63pZFJci-UOKTIlJOfQhOxVXJNLfPpCTBJGJMFgmPx_GYfwxDhas02Yx5PKL0aD7Bmtso3YoJcSc5E"
    "i2aQJUdclLImeBNYwouB-ocP9b7GXvgESM7vy.end"
)
